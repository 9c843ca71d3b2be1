// Predictions as people save them score as a clean file does, or are refused with the cause.
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { csvOf } from '../support/bars';
import { folder, fromCsv, toCsv } from './folder';
import { predictionsCsv } from './predictions';
import { scoreFile, scoreText } from './scoring';

const scoresOf = ({ classifier, trading }) => ({ classifier, trading });
const [HEADER, ...ROWS] = fromCsv(predictionsCsv('probabilities')).slice(0, 300);
const KEPT = HEADER.slice(0, -3);
const callOf = (row) => row.slice(-3).indexOf('0.5');
const withCalls = (name, spellings) =>
  toCsv([[...KEPT, name], ...ROWS.map((row) => [...row.slice(0, -3), spellings[callOf(row)]])]);
const withNames = (names) => toCsv([[...KEPT, ...names], ...ROWS]);
const clean = async () => scoresOf(await scoreText(toCsv([HEADER, ...ROWS])));
const cleanCalls = async () => scoresOf(await scoreText(withCalls('prediction', [-1, 0, 1])));

describe('spellings', () => {
  it.each([
    ['prob_short', 'prob_no_trade', 'prob_long'],
    ['P(Down)', 'P(Flat)', 'P(Up)'],
    ['ProbSell', 'ProbHold', 'ProbBuy'],
    ['SHORT probability', 'NO-TRADE probability', 'LONG probability'],
    ['proba_-1.0', 'proba_0.0', 'proba_1.0'],
    ['p_neg1', 'p_0', 'p_1'],
    ['y_prob_class_-1', 'y_prob_class_0', 'y_prob_class_1'],
    ['SHORT', 'NO_TRADE', 'LONG'],
    ['-1', '0', '1'],
  ])('probabilities in %s, %s and %s', async (...names) => {
    expect(scoresOf(await scoreText(withNames(names)))).toEqual(await clean());
  });

  it.each([
    ['y_pred', ['-1.0', '0.0', '1.0']],
    ['Predicted Class', ['SHORT', 'NO_TRADE', 'LONG']],
    ['PRED', [' Sell', 'Hold ', 'Buy']],
    ['predicted-label', ['Stop Loss', 'timeout', 'take-profit']],
    ['oof_pred', ['bearish', 'No Trade', '+1']],
    ['forecast', [-0.002, 0, 0.0013]],
  ])('calls in %s as %j', async (name, spellings) => {
    expect(scoresOf(await scoreText(withCalls(name, spellings)))).toEqual(await cleanCalls());
  });

  it.each(
    Object.entries({
      'semicolons and decimal commas': () => toCsv([HEADER, ...ROWS], ';').replaceAll('.', ','),
      'tabs, a byte order mark and CRLF': () => `\uFEFF${toCsv([HEADER, ...ROWS], '\t').replaceAll('\n', '\r\n')}`,
      'a header in capitals': () => toCsv([HEADER.map((name) => name.toUpperCase()), ...ROWS]),
      'newest first': () => toCsv([HEADER, ...ROWS.toReversed()]),
      "pandas' index": () => toCsv([['', ...HEADER], ...ROWS.map((row, at) => [at, ...row])]),
    }),
  )('%s', async (_, text) => {
    expect(scoresOf(await scoreText(text()))).toEqual(await clean());
  });

  it('takes the columns that are named, and no others', async () => {
    const text = toCsv([[...KEPT, 'a', 'b', 'c', 'prediction'], ...ROWS.map((row) => [...row, 1])]);
    expect(scoresOf(await scoreText(text, { pDown: 'A', pFlat: 'b', pUp: 'c' }))).toEqual(await clean());
  });
});

describe('numbered classes', () => {
  it.each([
    ['ordered', [0, 1, 2]],
    ['classes', [0, 2, 1]],
  ])('are asked about, and then read as %s', async (encoding, numbers) => {
    const text = withCalls('prediction', numbers);
    const choices = [{ value: 'classes' }, { value: 'ordered' }];
    await expect(scoreText(text)).rejects.toMatchObject({ option: 'encoding', choices });
    expect(scoresOf(await scoreText(text, { encoding }))).toEqual(await cleanCalls());
  });

  it('are asked about where a model of label + 1 never calls up', async () => {
    await expect(scoreText(withCalls('prediction', [0, 1, 1]))).rejects.toMatchObject({ option: 'encoding' });
  });

  it('are those of the labels where a model never calls down', async () => {
    const { trading } = await scoreText('close,label,prediction\n9,0,0\n9,1,1\n9,-1,0\n9,0,0\n', {
      horizon: '1',
      takeProfit: '1%',
      stopLoss: '1%',
    });
    expect([trading.long.trades, trading.short.trades]).toEqual([1, 0]);
  });
});

describe('beside the labels that they came from', () => {
  /** Labels, and a model that is always right on every third bar. `save` keeps some of its columns and rows. */
  function study(flags = '') {
    const { cwd, run, read, write } = folder({ 'bars.csv': csvOf(400) });
    run(`label bars.csv --take-profit 0.3% --stop-loss 0.2% --horizon 12${flags}`);
    const [header, ...rows] = fromCsv(read('bars.triple-barrier.csv'));
    const label = header.indexOf('label');
    const table = [[...header, 'prediction'], ...rows.map((row, at) => [...row, at % 3 ? '' : row[label]])];
    const save = (name, { columns = table[0], dropna = false } = {}, options = {}) => {
      const kept = table.filter((row) => !dropna || row.at(-1) !== '');
      write(name, toCsv(kept.map((row) => columns.map((column) => row[table[0].indexOf(column)]))));
      return scoreFile(path.join(cwd, name), options);
    };
    return { save, inFolder: (name) => path.join(cwd, name) };
  }

  it("trade the labels' own barriers, whatever the file is called", async () => {
    const { options, classifier, trading } = await study().save('mine.csv');
    expect(options).toMatchObject({ takeProfit: '0.3%', stopLoss: '0.2%', horizon: '12' });
    expect([classifier.accuracy, trading.long.winRate]).toEqual([1, 1]);
  });

  it('read 0, 1 and 2 as the labels have them', async () => {
    const [signed, classes] = [await study().save('mine.csv'), await study(' --encoding classes').save('mine.csv')];
    expect(scoresOf(classes)).toEqual(scoresOf(signed));
  });

  it.each([
    { dropna: true },
    { dropna: true, columns: ['timestamp', 'prediction'] },
    { dropna: true, columns: ['timestamp', 'open', 'high', 'low', 'close', 'prediction'] },
    { columns: ['timestamp', 'close', 'label', 'label_end', 'label_bars', 'prediction'] },
  ])('borrow the bars and prices that they lack: %j', async (part) => {
    const { save } = study();
    expect(scoresOf(await save('bars.triple-barrier.oof.csv', part))).toEqual(scoresOf(await save('whole.csv')));
  });

  it('follow no trade through holes, until --prices fills them', async () => {
    const { save, inFolder } = study();
    const { trading, notes } = await save('mine.csv', { dropna: true });
    expect([trading, notes.at(-1).message]).toEqual([
      null,
      expect.stringMatching(/Bars have been taken out.*--prices/),
    ]);
    const filled = await save('mine.csv', { dropna: true }, { prices: inFolder('bars.csv') });
    expect(scoresOf(filled)).toEqual(scoresOf(await save('whole.csv')));
  });

  it('do not take a recipe that gives other labels', async () => {
    const { cwd, run, read, write } = folder({ 'bars.csv': csvOf(400) });
    run('label bars.csv --horizon 12');
    const [header, ...rows] = fromCsv(read('bars.triple-barrier.csv'));
    write('bars.triple-barrier.oof.csv', toCsv([[...header, 'pred'], ...rows.map((row) => [...row, 'up'])]));
    run('label bars.csv --horizon 30 --take-profit 5atr');
    const { recipe, notes } = await scoreFile(path.join(cwd, 'bars.triple-barrier.oof.csv'));
    expect([recipe, notes[0].message]).toEqual([
      undefined,
      expect.stringContaining("does not give this file's labels"),
    ]);
  });
});

describe('bad input', () => {
  const P = 'close,label,p_down,p_flat,p_up\n10,-1,0.2,0.3,0.5\n';
  it.each([
    [`${P}11,0,0.5,0.3,0.5\n`, {}, /line 3: the probabilities in .* sum to 1.3, not to 1/],
    [`${P}11,0,20,30,50\n`, {}, /line 3: 50 in column "p_up" is not a probability from 0 to 1/],
    [`${P}11,0,,0.5,0.5\n`, {}, /line 3: some of the probabilities .* are empty/],
    [`${P}11,0,high,0.5,0.5\n`, {}, /line 3: "high" in column "p_down" is not a number/],
    [P, { pUp: 'chance' }, /no column "chance" for --p-up. It has "close", "label"/],
    [P, { minProbability: 2 }, /--min-probability: "2" is not a number from 0 to 1/],
    [P, { cost: '0.1' }, /--cost: /],
    ['close,label\n10,1\n11,0\n', {}, /no column of predictions was found/],
    ['close,pred,y_pred\n10,1,1\n11,-1,1\n', {}, /"pred", "y_pred" may each be the predictions/],
    ['close,pred\n10,up\n11,maybe\n', {}, /line 3: "maybe" in column "pred" is not a number or one of down/],
    ['close,pred\n10,0.7\n11,0.2\n', {}, /line 2: 0.7 in column "pred" is not a class.* For probabilities, use/],
    ['close,label,pred\n10,1,\n11,-1,\n', {}, /no row has a prediction/],
    ['close,label,p_up\n10,1,0.6\n11,0,0.4\n12,-1,0.4\n', {}, /"p_up" is one probability, but the labels have three/],
    ['close,pred\n10,up\n11,down\n', { minProbability: 0.6 }, /needs probabilities/],
    ['close,p_act\n10,0.6\n11,0.4\n', {}, /Name the primary signal with --side/],
    ['date,pred\n2024-01-01,up\n2024-01-02,down\n', {}, /neither labels nor prices/],
  ])('%j with %j is refused', async (text, options, message) => {
    await expect(scoreText(text, options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  it('probabilities that were rounded pass', async () => {
    expect((await scoreText(`${P}11,0,0.33,0.33,0.33\n`, { horizon: '1' })).classifier.rows).toBe(2);
  });
});
