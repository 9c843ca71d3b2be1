import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { METHODS } from '../../src/core/methods';
import { resolveOptions, startingOptions } from '../../src/core/options/label-options';
import { barsOf, randomWalk } from '../support/bars';
import { label, labellerOf, rowsOf } from './label';

const walk = (seed, count = 160) => [...randomWalk(count, { seed, start: 100, volatility: 0.004, tick: 0.05 })];
const scaled = (rows, factor) =>
  rows.map(({ time, open, high, low, close }) => ({
    time,
    open: open * factor,
    high: high * factor,
    low: low * factor,
    close: close * factor,
  }));
const unweighted = (row) => ({ ...row, weight: undefined });
const variations = fc.record({
  horizon: fc.constantFrom('6', '20', '45m'),
  entry: fc.constantFrom('close', 'next-open'),
  events: fc.constantFrom('all', 'every:3', 'non-overlapping', 'cusum:1atr'),
});

describe.each(METHODS.map((method) => [method.name, startingOptions(method)]))('%s', (_, starting) => {
  const holds = (property) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), variations, (seed, varied) =>
        property(seed, resolveOptions({ ...starting, ...varied })),
      ),
      { numRuns: 20 },
    );

  test('nothing after its end can change a label', () =>
    holds(async (seed, options) => {
      const rows = walk(seed);
      const before = await label(barsOf(rows), options);
      const after = await label(barsOf([...rows.slice(0, 100), ...scaled(walk(seed + 1).slice(100), 1.5)]), options);
      const ended = (_, bar) => bar + before[bar].bars < 100;
      expect(after.filter(ended).map(unweighted)).toEqual(before.filter(ended).map(unweighted));
    }));

  test('symbols do not affect each other', () =>
    holds(async (seed, options) => {
      const [one, other] = [walk(seed), scaled(walk(seed + 1, 90), 4)];
      const apart = [...(await label(barsOf(one), options)), ...(await label(barsOf(other), options))];
      const expected = apart.map((row) => (row.bars ? { ...row, weight: expect.closeTo(row.weight, 11) } : row));
      expect(await label(barsOf(one, other), options)).toEqual(expected);
    }));

  test('the unit of price does not matter', () =>
    holds(async (seed, options) => {
      const outcomes = async (rows) => (await label(barsOf(rows), options)).map(({ outcome, bars }) => [outcome, bars]);
      expect(await outcomes(scaled(walk(seed), 1e-5))).toEqual(await outcomes(walk(seed)));
    }));

  test('a labeller that has done other work, into used memory, labels as a new one and leaves the bars alone', () =>
    holds(async (seed, options) => {
      const bars = barsOf(walk(seed));
      const labeller = labellerOf(bars);
      const other = {
        method: 'meta',
        side: 'sma:2,3',
        atrPeriod: 3,
        touch: 'close',
        events: options.events,
        weight: 'return',
      };
      const spare = await labeller.label(resolveOptions(other));
      expect(rowsOf(await labeller.label(options, spare))).toEqual(await label(bars, options));
      expect(bars).toEqual(barsOf(walk(seed)));
    }));

  test('an explanation tells of the very label', () =>
    holds(async (seed, options) => {
      const labeller = labellerOf(barsOf(walk(seed)));
      const labels = await labeller.label(options);
      rowsOf(labels).forEach((row, bar) => {
        const { outcome, sentence, trade } = labeller.explain(bar, options, labels);
        expect(outcome).toBe(row.outcome);
        expect(sentence).not.toMatch(/NaN|undefined|Infinity/);
        if (row.bars) expect(trade.side * (trade.exit / trade.entry - 1)).toBeCloseTo(row.gain, 12);
      });
    }));
});

test.each([
  [
    { takeProfit: '2pt', stopLoss: '9pt' },
    'Entered at 100.00; touched the take-profit at 102.00 after 2 bars (+2.00%).',
  ],
  [
    { takeProfit: '1.5pt', stopLoss: '9pt' },
    'Entered at 100.00; went through the take-profit at 101.50 and left at 102.00 after 2 bars (+2.00%).',
  ],
  [
    { method: 'dead-band', threshold: '3%' },
    'Entered at 100.00; closed at 102.00 after 2 bars, inside the band from 97.00 to 103.00 (+2.00%).',
  ],
  [{}, 'No label: the ATR or sigma has no value yet.'],
])('%j is explained in one sentence', async (raw, sentence) => {
  const options = resolveOptions({ horizon: 2, ...raw });
  const labeller = labellerOf(barsOf([100, 101, 102]));
  expect(labeller.explain(0, options, await labeller.label(options)).sentence).toBe(sentence);
});
