// Runs the code that we write, with the real libraries.
import { describe, expect, it } from 'vitest';
import { csvLine, csvOf, HEADER, randomWalk } from '../support/bars';
import { quantlabel } from '../support/cli';
import { folder, fromCsv, rowsIn, toCsv } from './folder';
import { probe } from './python';

const LIBRARIES = ['pandas', 'polars'];
const SCHEMES = [
  '--scheme walk-forward --folds 4 --gap 9',
  '--scheme purged-kfold --folds 3 --embargo 7',
  '--scheme combinatorial --folds 5 --test-groups 2 --embargo 3 --gap 6',
];

/** Three symbols, one of which starts late and one of which skips bars. Its name is what pandas takes for no value. */
function panelCsv(count) {
  const keeps = { AAA: () => true, LATE: (at) => at > count / 4, NA: (at) => at % 5 !== 2 };
  const rows = Object.entries(keeps).flatMap(([symbol, keep], seed) =>
    [...randomWalk(count, { seed })].filter((_, at) => keep(at)).map((bar) => `${csvLine(bar)},${symbol}`),
  );
  return [`${HEADER},symbol`, ...rows, ''].join('\n');
}

/** A folder in which `job` writes a program from the arguments of `quantlabel python`, to be run by `probe`. */
function workshop(files) {
  const here = folder(files);
  let written = 0;
  const job = (name, args, extension = 'py') => {
    const program = `program${++written}.${extension}`;
    here.run(['python', ...(typeof args === 'string' ? args.split(' ') : args), '--out', program]);
    return { probe: name, program };
  };
  return { ...here, job, probe: (jobs) => probe(here.cwd, jobs) };
}

describe('the snippet', () => {
  it.each([
    ['one symbol', csvOf(300), '--events cusum:1atr'],
    ['several symbols', panelCsv(200), '--horizon 1h'],
  ])('splits %s as we do, in every scheme', async (_, text, flags) => {
    const { run, json, job, probe } = workshop({ 'a.csv': text });
    run(`label a.csv ${flags} --out l.csv`);
    const ours = SCHEMES.map((scheme) => {
      const { splits } = json(`folds l.csv ${scheme} --out -`);
      return {
        count: splits.length,
        splits: splits.map(({ train, test }) => ({ train: rowsIn(train), test: rowsIn(test) })),
      };
    });
    const jobs = LIBRARIES.flatMap((library) =>
      SCHEMES.map((scheme) => job('inputs', `l.csv --library ${library} ${scheme}`)),
    );
    expect(await probe(jobs)).toMatchObject([...ours, ...ours]);
  });

  it('keeps unlabelled rows and label columns out of X, applies the weights, and runs', async () => {
    const [header, ...rows] = fromCsv(csvOf(300));
    const text = toCsv([
      [...header, 'label_old', 'relabel'],
      ...rows.map((row, at) => [...row.with(4, at === 50 ? '' : row[4]), 1, at]),
    ]);
    const { run, read, job, probe } = workshop({ 'a.csv': text });
    run('label a.csv --weight return --out l.csv');
    const [names, ...written] = fromCsv(read('l.csv'));
    const [y, weights] = ['label', 'label_weight'].map((name) =>
      written.filter((row) => row[names.indexOf('label')] !== '').map((row) => Number(row[names.indexOf(name)])),
    );
    const jobs = ['inputs', 'output'].flatMap((name) =>
      LIBRARIES.map((library) => job(name, `l.csv --library ${library}`)),
    );
    const inputs = {
      columns: [...header.slice(1), 'relabel'],
      y,
      weights: weights.map((weight) => expect.closeTo(weight, 8)),
    };
    const output = expect.stringMatching(/^model: accuracy 0\.\d+.*\nno skill: accuracy 0\.\d+/);
    expect(await probe(jobs)).toMatchObject([inputs, inputs, output, output]);
  });

  it('reads the separator, decimal mark and format that the file has', async () => {
    const { run, job, probe } = workshop({
      'a.csv': csvOf(200),
      'b.csv': csvOf(200).replaceAll(',', ';').replaceAll('.', ','),
    });
    const files = { 'l.csv': 'a.csv', 'm.csv': 'b.csv', 'n.parquet': 'a.csv', 'o.csv.gz': 'a.csv' };
    const jobs = Object.entries(files).flatMap(([out, source]) => {
      run(`label ${source} --out ${out}`);
      return LIBRARIES.map((library) => job('inputs', `${out} --library ${library}`));
    });
    const [{ weights, ...first }, ...others] = await probe(jobs);
    for (const other of others)
      expect(other).toEqual({ ...first, weights: weights.map((each) => expect.closeTo(each, 8)) });
  });
});

describe('the notebook', () => {
  it('resamples to closed bars, and no feature knows a later bar', async () => {
    const [header, ...rows] = fromCsv(csvOf(900));
    // From the middle of an hour on, the prices are others.
    const CHANGE = 606;
    const other = rows.map((row, at) => row.map((cell, column) => (column && at >= CHANGE ? 2 * cell : cell)));
    const { run, job, probe } = workshop({ 'a.csv': csvOf(900), 'b.csv': toCsv([header, ...other]) });
    const jobs = ['a', 'b'].flatMap((name) => {
      run(`label ${name}.csv --out ${name}.l.csv`);
      return LIBRARIES.map((library) => job('features', `${name}.l.csv --notebook --library ${library}`));
    });
    const [pandas, polars, ...changed] = await probe(jobs);

    const hourly = (column, hour) => rows.slice(12 * hour, 12 * hour + 12).map((row) => Number(row[column]));
    const hours = (column) => Array.from({ length: 20 }, (_, hour) => hourly(column, 30 + hour)).flat();
    const [low, high] = [Math.min(...hours(3)), Math.max(...hours(2))];
    const place = expect.closeTo((hourly(4, 49)[11] - low) / (high - low), 8);
    [pandas, polars].forEach((features, library) => {
      expect(features.place_in_range_1h.slice(600, 612)).toEqual(Array(12).fill(place));
      for (const [name, values] of Object.entries(features)) {
        const firstToKnow = values.findIndex((value, at) => value !== changed[library][name][at]);
        expect(firstToKnow, name).toBe(name.endsWith('_1h') ? 612 : name.endsWith('_15min') ? 609 : CHANGE);
      }
    });
  });

  it('makes the same features of a symbol among others as of that symbol alone, with either library', async () => {
    const [header, ...rows] = fromCsv(panelCsv(900));
    const { run, read, job, probe } = workshop({
      'a.csv': panelCsv(900),
      'b.csv': toCsv([header, ...rows.filter((row) => row[6] === 'AAA')]),
    });
    for (const name of 'ab') run(`label ${name}.csv --out ${name}.l.csv`);
    const jobs = ['b.l.csv', 'a.l.csv', 'a.l.csv --library polars'].map((args) =>
      job('features', `${args} --notebook`),
    );
    const [alone, ...among] = await probe(jobs);
    const symbols = fromCsv(read('a.l.csv'))
      .slice(1)
      .map((row) => row[6]);
    for (const features of among) {
      for (const [name, values] of Object.entries(alone)) {
        const expected = values.map((value) => value && expect.closeTo(value, 6));
        expect(
          features[name].filter((_, row) => symbols[row] === 'AAA'),
          name,
        ).toEqual(expected);
      }
    }
  });

  it('is at chance on a random walk, where a shuffled split of the same data looks skilled', async () => {
    const { run, json, job, probe } = workshop({ 'a.csv': csvOf(6000) });
    run('label a.csv --method direction --horizon 20 --out l.csv');
    const notebook = job('purged_and_shuffled', 'l.csv', 'ipynb');
    const [[purged, shuffled]] = await probe([notebook, { ...notebook, probe: 'output' }]);
    expect(Math.abs(purged - 0.5)).toBeLessThan(0.05);
    expect(shuffled).toBeGreaterThan(0.85);
    const [low, high] = json('score l.predictions.csv --json').classifier.accuracyInterval;
    expect([low < 0.5, high > 0.5]).toEqual([true, true]);
  });

  it('learns three classes where there is something to learn, and saves them for scoring', async () => {
    const closes = Array.from({ length: 2400 }, (_, at) =>
      (100 + Math.sin(at / 6) + 0.02 * Math.sin(at * at)).toFixed(3),
    );
    const { run, json, job, probe } = workshop({ 'a.csv': toCsv([['close'], ...closes.map((close) => [close])]) });
    const studies = {
      signed: ['--out signed.csv', 'signed.csv --library pandas --model xgboost'],
      classes: [
        '--encoding classes --out classes.parquet',
        'classes.parquet --library polars --model lightgbm --scheme combinatorial --folds 3',
      ],
    };
    await probe(
      Object.values(studies).map(([labelling, code]) => {
        run(`label a.csv --take-profit 0.5% --stop-loss 0.5% --horizon 5 --weight return ${labelling}`);
        return job('output', code, 'ipynb');
      }),
    );
    for (const file of ['signed.predictions.csv', 'classes.predictions.parquet']) {
      const { classifier, trading, options } = json(`score ${file} --json`);
      expect(
        classifier.classes.map(({ recall }) => recall > 0.5),
        file,
      ).toEqual([true, true, true]);
      expect([options.takeProfit, trading.long.winRate > 0.9, trading.short.winRate > 0.9]).toEqual([
        '0.5%',
        true,
        true,
      ]);
    }
  });

  it('trains the second model on meta-labels, which makes a poor signal better', async () => {
    const rows = Array.from({ length: 2400 }, (_, at) => [(100 + Math.sin(at / 6)).toFixed(3), at % 7 ? 'buy' : '']);
    const { run, json, job, probe } = workshop({ 'a.csv': toCsv([['close', 'signal'], ...rows]) });
    const jobs = LIBRARIES.map((library) => {
      run(
        `label a.csv --method meta --side column:signal --take-profit 1% --stop-loss 1% --horizon 3 --out ${library}.csv`,
      );
      return job('output', `${library}.csv --library ${library}`, 'ipynb');
    });
    await probe(jobs);
    for (const library of LIBRARIES) {
      const { trading, unfiltered } = json(`score ${library}.predictions.csv --json`);
      expect([unfiltered.trading.winRate < 0.55, trading.winRate > 0.85]).toEqual([true, true]);
    }
  });

  it('predicts returns, and passes over a split whose labels time decay has left without weight', async () => {
    const { run, json, job, probe } = workshop({ 'a.csv': csvOf(600) });
    run('label a.csv --method return --horizon 3 --time-decay -0.2 --out l.csv');
    await probe([job('output', 'l.csv', 'ipynb')]);
    expect(json('score l.predictions.csv --json')).toMatchObject({ calls: 4 * 99, reading: { encoding: 'returns' } });
  });
});

it('odd names of columns and files stay text', async () => {
  const names = ['time"); raise SystemExit("', '^c.*$ \\', "{1/0}'''\u202e", 'é\t名 """'];
  const header = names.map((name) => `"${name.replaceAll('"', '""')}"`);
  const rows = fromCsv(panelCsv(300))
    .slice(1)
    .map((row) => [row[0], row[4], row[6], row[5]]);
  const { run, json, job, probe } = workshop({ 'a.csv': toCsv([header, ...rows]) });
  const stem = "~it's [a] {0} #é";
  run(['label', 'a.csv', '--time-column=1', '--close-column=2', '--symbol-column=3', '--out', `${stem}.csv`]);
  const results = await probe(
    LIBRARIES.flatMap((library) => [
      job('inputs', [`${stem}.csv`, '--library', library]),
      job('output', [`${stem}.csv`, '--library', library], 'ipynb'),
    ]),
  );
  const expected = [{ columns: [names[1], names[3]] }, expect.stringContaining(`${stem}.predictions.csv`)];
  expect(results).toMatchObject([...expected, ...expected]);
  expect(json(['score', `${stem}.predictions.csv`, '--json']).symbols).toBe(3);
});

it('passes our own leak check, which would catch it with a shuffled split', () => {
  const { cwd, run, json, job, read, write } = workshop({ 'a.csv': panelCsv(200) });
  run('label a.csv --out l.csv');
  run('label a.csv --method meta --side sma:3,9 --out m.csv');
  const programs = LIBRARIES.flatMap((library) =>
    ['l.csv', 'm.csv --scheme purged-kfold', 'l.csv --scheme combinatorial'].flatMap((args) =>
      ['py', 'ipynb'].map((extension) => job('', `${args} --library ${library}`, extension).program),
    ),
  );
  expect(json('check . --format json')).toEqual([]);

  for (const program of programs.slice(0, 2)) {
    const line = program.endsWith('.py') ? '\n' : '\\n';
    const shuffled = `from sklearn.model_selection import KFold${line}cv = KFold(5, shuffle=True)${line}unused = PurgedSplit(`;
    write(program, read(program).replace('cv = PurgedSplit(', shuffled));
  }
  const findings = JSON.parse(quantlabel(['check', '.', '--format=json'], { cwd }).stdout);
  expect(findings.filter(({ rule }) => rule === 'shuffled-split').map(({ file }) => file)).toEqual(
    programs.slice(0, 2),
  );
});
