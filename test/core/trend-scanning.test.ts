import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitLine, TrendScanner } from '../../src/core/trend';
import { barsOf, randomWalk } from '../support/bars';
import { label, pluck } from './label';

const trend = { method: 'trend-scanning' };

/** The textbook way, by residuals. */
function tValue(prices) {
  const xs = prices.map((_, x) => x - (prices.length - 1) / 2);
  const sum = (term) => xs.reduce((total, x, index) => total + term(x, prices[index] - prices[0]), 0);
  const mean = sum((_, y) => y) / xs.length;
  const slope = sum((x, y) => x * y) / sum((x) => x * x);
  const error = Math.sqrt(sum((x, y) => (y - mean - slope * x) ** 2) / (xs.length - 2) / sum((x) => x * x));
  return Math.abs(slope) >= 1000 * error ? 1000 * Math.sign(slope) : slope / error;
}

function bestTrend(closes, shortest) {
  const ts = closes.slice(shortest).map((_, index) => tValue(closes.slice(0, shortest + index + 1)));
  const largest = Math.max(...ts.map(Math.abs));
  const index = ts.findIndex((t) => Math.abs(t) >= largest * (1 - 1e-9));
  return { length: shortest + index, t: ts[index] };
}

test('the label ends with the window, and its return with the trend', async () => {
  const [row] = await label(barsOf([100, 101, 102.1, 103, 90, 120, 80]), { ...trend, horizon: 6, minHorizon: 3 });
  expect(row).toMatchObject({ label: 1, bars: 6, label_trend_bars: 3, gain: expect.closeTo(0.03, 12) });
  expect(row.label_t_value).toBeCloseTo(tValue([100, 101, 102.1, 103]), 8);
});

test('a perfect line has t = 1000 at its shortest length, and a flat window t = 0', async () => {
  const line = Array.from({ length: 21 }, (_, x) => 50 - x / 10);
  expect((await label(barsOf(line), trend))[0]).toMatchObject({ label: -1, label_t_value: -1000, label_trend_bars: 5 });
  const flat = Array(21).fill(0.1);
  expect((await label(barsOf(flat), { ...trend, minT: 0 }))[0]).toMatchObject({
    label: 0,
    label_t_value: 0,
    label_trend_bars: 5,
  });
});

test('a window in time that holds too few bars is invalid', async () => {
  const rows = await label(barsOf([1, 2, 4, 3, 5]), { ...trend, horizon: '2d', minHorizon: 3 });
  expect(pluck(rows, 'outcome')).toEqual(['invalid', 'invalid', 'invalid', 'incomplete', 'incomplete']);
});

test('running sums agree with regression, on fine ticks and on coarse ones full of ties', () => {
  const sizes = [fc.integer({ min: 2, max: 12 }), fc.nat(150), fc.constantFrom(0.01, 25, 100)];
  fc.assert(
    fc.property(fc.nat(), ...sizes, (seed, shortest, more, tick) => {
      const closes = pluck([...randomWalk(shortest + more + 1, { seed, tick })], 'close');
      const scanner = new TrendScanner(Float64Array.from(closes), shortest);
      const length = scanner.scan(0, shortest + more);
      const expected = bestTrend(closes, shortest);
      expect(scanner.tValue).toBeCloseTo(expected.t, 6);
      if (Math.abs(expected.t) > 1e-6) expect(length).toBe(expected.length);
    }),
    { numRuns: 400 },
  );
});

test('the end of a million bars is as exact as the start', async () => {
  const close = Float64Array.from({ length: 1e6 }, (_, bar) => 1e6 + bar / 7 + Math.sin(bar * bar) / 3);
  const scanner = new TrendScanner(close, 5);
  for (let bar = 0; bar < close.length - 21; bar++) scanner.scan(bar, 20);
  const expected = bestTrend([...close.subarray(-21)], 5);
  expect(scanner.scan(close.length - 21, 20)).toBe(expected.length);
  expect(scanner.tValue / expected.t).toBeCloseTo(1, 11);
});

test('the fitted line is the least-squares one', () => {
  expect(fitLine(Float64Array.of(1, 3, 2))).toEqual([1.5, 2.5]);
});
