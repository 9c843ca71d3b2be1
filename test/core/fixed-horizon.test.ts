import { expect, test } from 'vitest';
import { averageTrueRange } from '../../src/core/volatility/atr';
import { returnDeviation } from '../../src/core/volatility/sigma';
import { barsOf, randomWalk } from '../support/bars';
import { label, ohlc, pluck } from './label';

const labelsOf = async (rows, options) => pluck(await label(barsOf(rows), options), 'label');

test('direction calls an unchanged price down', async () => {
  expect(await labelsOf([100, 101, 101, 99], { method: 'direction' })).toEqual([1, -1, -1, undefined]);
});

test('a move that only reaches the threshold does not pass it', async () => {
  const options = { method: 'dead-band', threshold: '1%', horizon: 1 };
  expect(await labelsOf([100, 101, 99.99, 101, 99.98], options)).toEqual([0, 0, 1, -1, undefined]);
});

test('classes are down 0, up 1, flat 2', async () => {
  const options = { method: 'dead-band', horizon: 1, encoding: 'classes' };
  expect(await labelsOf([100, 90, 100, 100], options)).toEqual([0, 1, 2, undefined]);
});

test('a return is simple or logarithmic, in any encoding, and needs a positive entry', async () => {
  expect(await labelsOf([100, 125, -5, 10], { method: 'return', encoding: 'classes' })).toEqual([
    0.25,
    -1.04,
    undefined,
    undefined,
  ]);
  const logs = await label(barsOf([100, 125, -5]), { method: 'return', logReturns: true });
  expect(logs.slice(0, 2)).toMatchObject([{ label: Math.log(1.25), gain: Math.log(1.25) }, { outcome: 'invalid' }]);
});

test('a duration ends at the first bar at or after it', async () => {
  const rows = [0, 30, 60, 60, 200, 210].map((minutes) => ({ time: minutes * 60_000, close: 100 }));
  const spans = pluck(await label(barsOf(rows), { method: 'return', horizon: '1h' }), 'bars');
  expect(spans).toEqual([2, 3, 2, 1, undefined, undefined]);
});

test('a fractional duration lands on its bar', async () => {
  const rows = [0, 66, 67].map((minutes) => ({ time: minutes * 60_000, close: 100 }));
  expect((await label(barsOf(rows), { method: 'return', horizon: '1.1h' }))[0].bars).toBe(1);
});

test.each([5, '6d'])('a horizon of %s on five daily bars is refused', async (horizon) => {
  await expect(label(barsOf([1, 2, 3, 4, 5]), { horizon })).rejects.toThrow(
    /longer than the data: the file has 5 bars/,
  );
});

test('a duration needs times', async () => {
  await expect(label({ ...barsOf([1, 2, 3]), timed: false }, { horizon: '1d' })).rejects.toThrow(/no times/);
});

test("the ATR starts as a mean of true ranges, gaps included, and goes on as Wilder's", () => {
  const bars = barsOf([ohlc(10, 11, 9, 10), ohlc(10, 12, 10, 11), ohlc(14, 15, 14, 15), ohlc(15, 15, 14, 14)]);
  expect([...averageTrueRange(bars, 2)]).toEqual([NaN, NaN, 3, 2]);
});

test('sigma is the unbiased deviation of returns under exponential weights', () => {
  const bars = barsOf([...randomWalk(60)]);
  const returns = Array.from({ length: 59 }, (_, index) => bars.close[index + 1] / bars.close[index] - 1);
  const weights = returns.map((_, index) => (1 - 2 / 11) ** (58 - index));
  const sum = (term) => weights.reduce((total, weight, index) => total + weight * term(returns[index], weight), 0);
  const mean = sum((value) => value) / sum(() => 1);
  const variance = sum((value) => (value - mean) ** 2) / (sum(() => 1) - sum((_, weight) => weight) / sum(() => 1));
  const sigma = returnDeviation(bars, 10);
  expect(sigma[59] / Math.sqrt(variance)).toBeCloseTo(1, 12);
  expect(sigma.findIndex((value) => value > 0)).toBe(20);
});
