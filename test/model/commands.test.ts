// folds, bootstrap, score and python, as typed.
import { describe, expect, it } from 'vitest';
import { csvOf } from '../support/bars';
import { day, folder, fromCsv, rowsIn, toCsv } from './folder';
import { predictionsCsv } from './predictions';

/** Fourteen labels of two bars each, and two rows without. */
function labelled() {
  const here = folder({
    'a.csv': toCsv([['date', 'close'], ...Array.from({ length: 16 }, (_, at) => [day(at), 9 + (at % 3)])]),
  });
  here.run('label a.csv --method direction --horizon 2 --out l.csv');
  return here;
}
const sides = ({ splits }) => splits.map(({ train, test }) => ({ train, test }));

describe('folds', () => {
  it('prints each split, and what a gap lets through', () => {
    expect(labelled().run('folds l.csv --folds 3 --gap 1')).toMatchInlineSnapshot(`
      "l.csv: 14 labels, 3 walk-forward splits
        split  train  purged  test  test period
            1      3       2     3  2024-01-06 to 2024-01-08
            2      6       2     3  2024-01-09 to 2024-01-11
            3      9       2     3  2024-01-12 to 2024-01-14
      With a gap of 1 bar and no purging, 3 training labels would overlap a test period, in 3 of 3 splits. These folds purge them.
      "
    `);
  });

  it('prints the backtest path of each combinatorial test fold', () => {
    expect(labelled().run('folds l.csv --scheme combinatorial --folds 3')).toMatchInlineSnapshot(`
      "l.csv: 14 labels, 3 combinatorial splits, 2 backtest paths
        split  train  purged  test  test folds  on paths
            1      2       2    10  1, 2        1, 1
            2      1       4     9  1, 3        2, 1
            3      3       2     9  2, 3        2, 2
      "
    `);
  });

  it("writes ranges of rows, and takes what is not given from the recipe's cv", () => {
    const { json, read, write, run } = labelled();
    write(
      'l.labels.json',
      JSON.stringify({ ...JSON.parse(read('l.labels.json')), cv: { scheme: 'purged-kfold', folds: 2 } }),
    );
    run('folds l.labels.json --embargo 1 --out f.json');
    expect(sides(JSON.parse(read('f.json')))).toEqual([
      { train: [[10, 14]], test: [[0, 7]] },
      { train: [[0, 5]], test: [[7, 14]] },
    ]);
    expect(json('folds l.csv --folds 3 --out -').splits).toHaveLength(3);
  });

  it('still purges by label_end once a script has sorted the rows and dropped some', () => {
    const { json, read, write } = labelled();
    const [header, ...rows] = fromCsv(read('l.csv'));
    const kept = rows.filter((_, at) => at < 14 && at !== 6 && at !== 7).reverse();
    write('cut.csv', toCsv([header, ...kept]));
    const [split] = json('folds cut.csv --folds 2 --out -').splits;
    const dates = (ranges) => rowsIn(ranges).map((row) => kept[row][0]);
    expect([dates(split.train), dates(split.test)]).toEqual([[1, 0].map(day), [9, 8, 5, 4].map(day)]);
  });

  it('replaces its own output, but nothing else without --force, and never its input', () => {
    const { run, refusal, read, write } = labelled();
    run('folds l.csv --folds 2 --out f.json');
    run('folds l.csv --folds 3 --out f.json');
    const edited = read('f.json').replace('"folds": 3', '"folds": 4');
    write('f.json', edited);
    expect([refusal('folds l.csv --folds 2 --out f.json'), read('f.json')]).toEqual([
      expect.stringContaining('--force'),
      edited,
    ]);
    run('folds l.csv --folds 2 --out f.json --force');
    expect(refusal('folds l.csv --folds 2 --out l.csv --force')).toContain('is the input');
  });
});

describe('bootstrap', () => {
  it('draws labelled rows, the same for the same seed', () => {
    const { json } = labelled();
    const [first, again, other] = [1, 1, 2].map(
      (seed) => json(`bootstrap l.csv --samples 3 --draws 200 --seed ${seed} --out -`).samples,
    );
    expect(first.map(({ length }) => length)).toEqual([200, 200, 200]);
    expect(new Set(first.flat())).toEqual(new Set(rowsIn([[0, 14]])));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("draws from one split's training side alone", () => {
    const { samples } = labelled().json(
      'bootstrap l.csv --scheme purged-kfold --folds 3 --split 2 --draws 200 --out -',
    );
    expect(new Set(samples[0])).toEqual(new Set([0, 1, 2, 12, 13]));
  });
});

describe('score', () => {
  it('prints the figures that --json gives', () => {
    const { run, json } = folder({ 'calls.csv': predictionsCsv('probabilities') });
    const command = 'score calls.csv --take-profit 0.3% --stop-loss 0.15% --horizon 6 --cost 0.01%';
    const [text, { classifier, trading }] = [run(command), json(`${command} --json`)];
    expect(text).toContain('As trades, with --take-profit 0.3% --stop-loss 0.15% --horizon 6 --cost 0.01%');
    const shown = (title) => parseFloat(new RegExp(`^  ${title} +(\\S+)`, 'm').exec(text)[1]);
    expect(['Accuracy', 'Win rate', 'Maximum drawdown', 'Sharpe ratio, a year'].map(shown)).toEqual(
      [100 * classifier.accuracy, 100 * trading.winRate, 100 * trading.maxDrawdown, trading.sharpe].map((value) =>
        expect.closeTo(value, 1),
      ),
    );
    expect(text).toMatch(/The calls beat always calling down.*The result of the trades cannot be told from luck/s);
  });

  it('says what it assumed, and what flatters the figures', () => {
    const rows = ['take-profit,1,0.2', 'ambiguous,,', 'stop-loss,-1,0.4'].map((cells) => `10,${cells}\n`);
    const text = folder({ 'calls.csv': `close,label_outcome,label,p_up\n${rows.join('')}` }).run(
      'score calls.csv --horizon 1',
    );
    expect(text).toContain(
      'Warning: No recipe for these labels was found, so the trades assume --take-profit 2atr, --stop-loss 2atr.',
    );
    expect(text).toContain('Warning: 1 row with an ambiguous label has no prediction.');
    expect(text).toContain('Note: The trades pay no fees');
  });
});

it.each([
  ['folds a.csv', /a.csv has no column "label", so it is not a labelled file/],
  ['folds none.csv', /none.csv/],
  ['folds l.csv --folds 20', /Too few labels for 20 folds/],
  ['folds l.csv --folds 1', /--folds: "1" is not a whole number from 2/],
  ['folds l.csv --scheme shuffled', /--scheme: "shuffled" is not one of/],
  ['folds l.csv --folds 2 --out no/f.json', /no\/f.json/],
  ['bootstrap l.csv --folds 2 --split 3', /these folds make only 2 splits/],
  ['bootstrap l.csv --samples 10000 --draws 10000', /past the limit of 20,000,000 draws/],
  ['bootstrap cut.csv', /lacks bars that its labels cover/],
  ['python cut.csv --folds 2', /taken out or sorted since it was labelled/],
  ['python l.csv --folds 20', /Too few labels/],
  ['score l.csv', /no column of predictions was found/],
  ['score l.csv --prediction-column guess', /no column "guess"/],
  ['score l.csv --prediction-column label --recipe none.labels.json', /none.labels.json/],
  ['score none/calls.csv', /none\/calls.csv/],
])('"%s" is refused with the cause', (command, message) => {
  const { refusal, read, write } = labelled();
  write('cut.csv', toCsv(fromCsv(read('l.csv')).toSpliced(5, 1)));
  expect(refusal(command)).toMatch(message);
});

it('python never replaces a notebook without --force, and refuses labels with nothing to learn', () => {
  const { run, refusal } = folder({ 'a.csv': csvOf(200) });
  run('label a.csv');
  expect(run('python a.triple-barrier.csv --notebook')).toBe('Wrote a.triple-barrier.ipynb\n');
  expect(refusal('python a.triple-barrier.csv --notebook')).toContain('may hold work of yours');
  run('label a.csv --method dead-band --threshold 50%');
  expect(refusal('python a.dead-band.csv')).toContain('Every label in a.dead-band.csv is 0');
});
