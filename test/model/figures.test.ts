// Every figure of a score, on examples small enough to work out on paper.
import { describe, expect, it } from 'vitest';
import { day, toCsv } from './folder';
import { predictionsCsv } from './predictions';
import { scoreText } from './scoring';

const near = (...values) => values.map(close);
const close = (value) => expect.closeTo(value, 4);

/** A letter a row: d, f and u are down, flat and up, and a space is none. The call gets half the probability. */
function classified(labels, calls, { bars = 1, symbols = ['A'] } = {}) {
  const value = { d: -1, f: 0, u: 1 };
  const rows = [...labels.padEnd(labels.length + bars)].flatMap((label, at) => {
    const chances = [...'dfu'].map((each) => (calls[at] in value ? (calls[at] === each ? 0.5 : 0.25) : ''));
    return symbols.map((symbol) => [day(at), symbol, 100, value[label], label in value ? bars : '', ...chances]);
  });
  return toCsv([['date', 'symbol', 'close', 'label', 'label_bars', 'p_down', 'p_flat', 'p_up'], ...rows]);
}

describe('as a classifier', () => {
  const [LABELS, CALLS] = ['dddffuuuuu', 'ddufuuuufu'];
  const classifier = async (text, options) => (await scoreText(text, options)).classifier;

  it('gives every figure', async () => {
    expect(await classifier(classified(LABELS, CALLS))).toEqual({
      rows: 10,
      effectiveSampleSize: 10,
      designEffect: 1,
      confusion: [
        [2, 0, 1],
        [0, 1, 1],
        [0, 1, 4],
      ],
      classes: [
        { name: 'down', labels: 3, calls: 2, precision: 1, recall: 2 / 3 },
        { name: 'flat', labels: 2, calls: 2, precision: 0.5, recall: 0.5 },
        { name: 'up', labels: 5, calls: 6, precision: 4 / 6, recall: 0.8 },
      ],
      accuracy: 0.7,
      accuracyInterval: near(0.39678, 0.89221),
      majorityClass: 'up',
      majorityShare: 0.5,
      // Seven right calls cost one bit each, and three wrong ones two.
      crossEntropy: close(1.3),
      crossEntropyInterval: near(1.3 - 0.29939, 1.3 + 0.29939),
      labelEntropy: close(1.48548),
      callEntropy: close(1.37095),
      noTradeShare: 0.2,
    });
  });

  it('widens its intervals where labels overlap', async () => {
    // Ten labels of five bars cover 14 bars, and so are worth 14 / 5.
    expect(await classifier(classified(LABELS, CALLS, { bars: 5 }))).toMatchObject({
      effectiveSampleSize: close(2.8),
      accuracyInterval: near(0.2171, 0.95153),
    });
  });

  it('is no surer for symbols that are copies of each other', async () => {
    expect(await classifier(classified(LABELS, CALLS, { symbols: ['A', 'B', 'C'] }))).toMatchObject({
      rows: 30,
      designEffect: close(3),
      accuracyInterval: near(0.39678, 0.89221),
    });
  });

  it('leaves out rows without a label or without a call', async () => {
    expect(await classifier(classified('d uu', 'du d'))).toMatchObject({ rows: 2, accuracy: 0.5 });
  });

  it('calls the likelier side wherever it reaches --min-probability', async () => {
    const text = 'label,p_down,p_flat,p_up\n1,0.1,0.6,0.3\n-1,0.3,0.6,0.1\n0,0.2,0.7,0.1\n0,0.3,0.4,0.3\n';
    expect(await classifier(text)).toMatchObject({ accuracy: 0.5, noTradeShare: 1 });
    expect(await classifier(text, { minProbability: 0.3 })).toMatchObject({ accuracy: 1, noTradeShare: 0.5 });
  });

  it('keeps the cross-entropy finite where what happened was called impossible', async () => {
    const { crossEntropy } = await classifier('label,p_up\n1,0\n-1,0\n');
    expect(crossEntropy).toBeCloseTo(-Math.log2(1e-15) / 2, 6);
  });

  it("judges a file without labels by the trade's own barriers", async () => {
    const closes = [100, 103, 100, 100, 100];
    const text = toCsv([['close', 'prediction'], ...closes.map((each, at) => [each, ['up', 'up', 'flat'][at]])]);
    expect(await classifier(text, { takeProfit: '2pt', stopLoss: '2pt', horizon: '1' })).toMatchObject({
      classes: [
        { name: 'down', labels: 1, calls: 0 },
        { name: 'flat', labels: 1, calls: 1 },
        { name: 'up', labels: 1, calls: 2 },
      ],
      accuracy: 2 / 3,
      crossEntropy: null,
    });
  });
});

describe('as trades', () => {
  const BARS = [
    [100, 100, 100, 100, 'long'],
    [100, 101, 99, 99, 'short'], // Not followed: a trade is open.
    [99, 105, 99, 100, 'short'], // The long leaves at 104, and the short enters at the close.
    [100, 103, 100, 100, 'flat'], // Stopped at 102.
    [100, 100, 100, 100, 'long'],
    [100, 101, 99, 99, 'flat'],
    [99, 99, 99, 99, 'flat'],
    [99, 101, 99, 101, 'flat'], // Out of time at 101.
    [101, 101, 100, 100, 'short'],
    [100, 103, 95, 100, 'flat'], // Both barriers: stopped at 102.
    [100, 100, 100, 100, 'long'], // Too near the end.
    [100, 100, 100, 100, 'flat'],
  ];
  const OPTIONS = { takeProfit: '4%', stopLoss: '2%', horizon: '3' };
  const HEADER = ['date', 'symbol', 'open', 'high', 'low', 'close', 'prediction'];
  const rowsOf = (bars, symbol = 'A') => bars.map((bar, at) => [day(at), symbol, ...bar]);
  const trading = async (options, rows = rowsOf(BARS)) =>
    (await scoreText(toCsv([HEADER, ...rows]), { ...OPTIONS, ...options })).trading;
  const ACCOUNT = [1, 0.99, 1.04, 1.0192, 1.0192, 1.009008, 1.009008, 1.029392, 1.029392, 1.008804, 1.008804, 1.008804];

  it('gives every figure for trades of +4%, -2%, +1% and -2%', async () => {
    const { equity, long, short, ...figures } = await trading();
    // The account's eleven daily returns are -1%, +5.05%, -2%, 0, -1%, 0, +2.02%, 0, -2%, 0 and 0.
    const sharpe = (0.00097337 / 0.0198707) * Math.sqrt(365.25);
    expect(figures).toEqual({
      trades: 4,
      winRate: 0.5,
      winRateInterval: near(0.15004, 0.84996),
      profitFactor: close(5 / 4),
      meanReturn: close(0.0025),
      meanReturnInterval: near(0.0025 - 0.028148, 0.0025 + 0.028148),
      meanBarsHeld: (2 + 1 + 3 + 1) / 4,
      totalReturn: close(1.04 * 0.98 * 1.01 * 0.98 - 1),
      maxDrawdown: close(1 - 0.98 * 1.01 * 0.98),
      sharpe: close(sharpe),
      sharpeInterval: near(...[-1, 1].map((side) => sharpe + side * 1.959964 * Math.sqrt(365.25 / 11))),
      exits: { takeProfit: 1, stopLoss: 1, ambiguous: 1, timeout: 1 },
      untraded: { inTrade: 1, warmup: 0, incomplete: 1, invalid: 0 },
    });
    expect(long).toMatchObject({
      trades: 2,
      winRate: 1,
      profitFactor: null,
      meanReturn: close(0.025),
      meanBarsHeld: 2.5,
    });
    expect(short).toMatchObject({ trades: 2, winRate: 0, profitFactor: 0, meanReturn: close(-0.02), meanBarsHeld: 1 });
    expect(equity).toEqual(ACCOUNT.map((value, at) => [Date.parse(day(at)), close(value)]));
  });

  it.each(['1%', '1pt'])('pays a cost of %s once a trade, and a trade that only covers it is no win', async (cost) => {
    expect(await trading({ cost })).toMatchObject({
      winRate: 0.25,
      meanReturn: close(-0.0075),
      profitFactor: close(0.5),
    });
  });

  it('counts a loss that an open trade recovers from towards the drawdown', async () => {
    const bars = [100, 80, 100, 110].map((price, at) => [price, price, price, price, at ? '' : 'long']);
    const score = await trading({ takeProfit: 'none', stopLoss: 'none' }, rowsOf(bars));
    expect(score).toMatchObject({ totalReturn: close(0.1), maxDrawdown: close(0.2) });
  });

  it('fills at the open after a gap through the stop, and can enter at the next open', async () => {
    const bars = [[100, 100, 100, 100, 'long'], ...[101, 90, 90].map((price) => [price, price, price, price, ''])];
    expect((await trading({}, rowsOf(bars))).totalReturn).toBeCloseTo(-0.1, 10);
    expect((await trading({ entry: 'next-open' }, rowsOf(bars))).totalReturn).toBeCloseTo(90 / 101 - 1, 10);
  });

  it('loses no more than the whole account', async () => {
    const calls = ['short', 'long', 'flat'];
    const bars = [100, 300, 600].map((price, at) => [price, price, price, price, calls[at]]);
    const score = await trading({ stopLoss: 'none', takeProfit: 'none', horizon: '1' }, rowsOf(bars));
    expect(score).toMatchObject({ trades: 2, totalReturn: -1, maxDrawdown: 1 });
  });

  it('gives each symbol an equal part of the account', async () => {
    const idle = BARS.map((bar) => [...bar.slice(0, 4), 'flat']);
    const { trades, equity } = await trading({}, [...rowsOf(BARS), ...rowsOf(idle, 'B')]);
    expect([trades, equity.map(([, value]) => value)]).toEqual([4, near(...ACCOUNT.map((value) => (1 + value) / 2))]);
  });

  it('has no figures of no trades', async () => {
    const score = await trading({}, rowsOf(BARS.map((bar) => [...bar.slice(0, 4), 'flat'])));
    expect(score).toMatchObject({ trades: 0, winRate: null, profitFactor: null, sharpe: null, totalReturn: 0 });
  });

  it('scores meta-labels before and after the filter', async () => {
    const side = { long: 1, short: -1 };
    const rows = rowsOf(BARS).map((row) => [...row.slice(0, -1), side[row[6]], { long: 0.8, short: 0.3 }[row[6]]]);
    const report = await scoreText(toCsv([[...HEADER.slice(0, -1), 'label_side', 'p_act'], ...rows]), OPTIONS);
    expect(report.unfiltered.trading).toEqual({ ...(await trading()), ...timingOf(report.unfiltered.trading) });
    expect(report.trading).toMatchObject({ trades: 2, winRate: 1, totalReturn: close(1.04 * 1.01 - 1) });
    expect([report.unfiltered.classifier.accuracy, report.classifier.accuracy]).toEqual([2 / 5, 1]);
  });

  /** These depend on the last bar with a call. */
  const timingOf = ({ sharpe, sharpeInterval, equity }) => ({ sharpe, sharpeInterval, equity });

  it('keeps the extremes of a long equity curve in few points', async () => {
    const { equity, maxDrawdown, totalReturn } = (await scoreText(predictionsCsv('probabilities'))).trading;
    let peak = 1;
    const drawn = Math.max(...equity.map(([, value]) => 1 - value / (peak = Math.max(peak, value))));
    expect(equity.length).toBeLessThan(810);
    expect([drawn, equity.at(-1)[1] - 1]).toEqual(near(maxDrawdown, totalReturn));
  });
});
