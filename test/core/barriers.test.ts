import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildExtremes, firstTouch } from '../../src/core/barriers/extremes';
import { barsOf, randomWalk } from '../support/bars';
import { label, ohlc, pluck, still } from './label';

const near = (value) => expect.closeTo(value, 12);
const FIVE_PERCENT = { takeProfit: '5%', stopLoss: '5%', horizon: 1 };
const first = async (rows, options, columns = {}) => (await label(barsOf(rows), options, columns))[0];

describe('what other libraries get wrong', () => {
  test('the warm-up and the last rows have no label, not 0', async () => {
    const rows = await label(barsOf([...randomWalk(100)]), { bothTouched: 'stop-loss' });
    expect(rows.slice(0, 14)).toEqual(Array(14).fill({ outcome: 'warmup' }));
    expect(rows.slice(80)).toEqual(Array(20).fill({ outcome: 'incomplete' }));
    expect(pluck(rows.slice(14, 80), 'label')).not.toContain(undefined);
  });

  test('a touch in a window that the data cuts short is still incomplete', async () => {
    const rows = await label(barsOf([100, 100, 200]), { ...FIVE_PERCENT, horizon: 2 });
    expect(pluck(rows, 'outcome')).toEqual(['take-profit', 'incomplete', 'incomplete']);
  });

  test.each([
    [100, 110, 'take-profit'],
    [0.3, 0.33, 'take-profit'],
    [4.35, 3.915, 'stop-loss'],
    [100, 109.9999, 'timeout'],
  ])('%d to %d against 10%% barriers is a %s, whatever the rounding', async (entry, exit, outcome) => {
    expect(await first([entry, exit], { takeProfit: '10%', stopLoss: '10%', horizon: 1 })).toMatchObject({ outcome });
  });

  test('the stop has its own width', async () => {
    const row = await first([100, 98.5, 106], { takeProfit: '5%', stopLoss: '1%', horizon: 2 });
    expect(row).toMatchObject({ outcome: 'stop-loss', label: -1, bars: 1 });
  });

  test('a gap through the stop is filled at the open', async () => {
    const row = await first([still(100), ohlc(90, 92, 89, 91)], FIVE_PERCENT);
    expect(row).toMatchObject({ outcome: 'stop-loss', gain: near(-0.1) });
  });

  test('a bar that touches both barriers is no win', async () => {
    const rows = [still(100), ohlc(100, 106, 94, 105)];
    expect(await first(rows, FIVE_PERCENT)).toEqual({ outcome: 'ambiguous' });
    expect(await first(rows, { ...FIVE_PERCENT, bothTouched: 'stop-loss' })).toMatchObject({
      label: -1,
      gain: near(-0.05),
    });
    expect(await first(rows, { ...FIVE_PERCENT, bothTouched: 'take-profit' })).toMatchObject({
      label: 1,
      gain: near(0.05),
    });
  });

  test('an open beyond a barrier settles a bar that touches both', async () => {
    expect(await first([still(100), ohlc(94, 106, 93, 105)], FIVE_PERCENT)).toMatchObject({
      label: -1,
      gain: near(-0.06),
    });
    expect(await first([still(100), ohlc(107, 108, 93, 95)], FIVE_PERCENT)).toMatchObject({
      label: 1,
      gain: near(0.07),
    });
  });
});

describe('triple barrier', () => {
  const spike = [still(100), ohlc(100, 107, 99, 101), ohlc(101, 109, 101, 108)];

  test('a high leaves at the level, and a close at the close', async () => {
    const options = { ...FIVE_PERCENT, horizon: 2 };
    expect(await first(spike, options)).toMatchObject({ bars: 1, gain: near(0.05) });
    expect(await first(spike, { ...options, touch: 'close' })).toMatchObject({ bars: 2, gain: near(0.08) });
    expect(await first([100, 101, 108], options)).toMatchObject({ bars: 2, gain: near(0.08) });
  });

  test('a timeout is 0, or the sign of its move', async () => {
    expect(await first([100, 99], FIVE_PERCENT)).toMatchObject({ outcome: 'timeout', label: 0, gain: near(-0.01) });
    expect(await first([100, 99], { ...FIVE_PERCENT, timeout: 'sign' })).toMatchObject({
      outcome: 'timeout',
      label: -1,
    });
  });

  test('a barrier of none is never touched', async () => {
    expect(await first([100, 1, 106], { takeProfit: '5pt', stopLoss: 'none', horizon: 2 })).toMatchObject({
      label: 1,
      bars: 2,
    });
  });

  test('next-open enters at the open, and needs one', async () => {
    const options = { ...FIVE_PERCENT, entry: 'next-open' };
    expect(await first([still(100), ohlc(110, 112, 109, 111)], options)).toMatchObject({
      label: 0,
      gain: near(1 / 110),
    });
    expect(await first([100, 111], options)).toEqual({ outcome: 'invalid' });
  });

  test('points work below zero, where shares and returns do not', async () => {
    expect(await first([-5, -3], FIVE_PERCENT)).toEqual({ outcome: 'invalid' });
    expect(await first([-5, -3], { takeProfit: '2pt', stopLoss: '2pt', horizon: 1 })).toMatchObject({
      label: 1,
      gain: NaN,
    });
  });

  test('an ATR of 0 measures nothing', async () => {
    expect((await label(barsOf(Array(40).fill(7)), {}))[15]).toEqual({ outcome: 'invalid' });
  });

  test("the file's own ATR is used, and is warming up where it is empty", async () => {
    const rows = await label(barsOf([100, 100, 102, 103]), { horizon: 1, atrColumn: 'atr' }, { atr: [NaN, 1, 1, 1] });
    expect(pluck(rows, 'outcome')).toEqual(['warmup', 'take-profit', 'timeout', 'incomplete']);
  });
});

describe('meta-labels', () => {
  const meta = { method: 'meta', side: 'column:side', takeProfit: '4%', stopLoss: '2%', horizon: 1 };
  const short = { side: [-1, 0] };

  test("a short's barriers are mirrored and its return is its own", async () => {
    const won = await first([still(100), ohlc(100, 101, 95, 97)], meta, short);
    expect(won).toMatchObject({ outcome: 'take-profit', label: 1, gain: near(0.04), label_side: -1 });
    const lost = await first([still(100), ohlc(100, 103, 97, 97)], meta, short);
    expect(lost).toMatchObject({ outcome: 'stop-loss', label: 0, gain: near(-0.02) });
  });

  test('a bar that touches both barriers is a loss for either side', async () => {
    for (const side of [1, -1]) {
      const row = await first([still(100), ohlc(100, 110, 90, 100)], meta, { side: [side, 0] });
      expect(row).toMatchObject({ outcome: 'stop-loss', label: 0, gain: near(-0.02) });
    }
  });

  test('a gain must exceed the cost', async () => {
    expect(await first([100, 99], { ...meta, cost: '1%' }, short)).toMatchObject({ outcome: 'timeout', label: 0 });
    expect(await first([100, 99], { ...meta, cost: '0.9%' }, short)).toMatchObject({ outcome: 'timeout', label: 1 });
  });

  test('no signal is skipped', async () => {
    const rows = await label(barsOf([100, 101, 102]), meta, { side: [0, NaN, 1] });
    expect(pluck(rows, 'outcome')).toEqual(['skipped', 'skipped', 'incomplete']);
  });

  test('equal moving averages give no side, even after prices a million times larger', async () => {
    const closes = [...pluck([...randomWalk(5000, { start: 1e7 })], 'close'), ...Array(20).fill(0.1), 0.2, 0.2];
    const rows = await label(barsOf(closes), { ...meta, side: 'sma:2,5' });
    expect(pluck(rows.slice(-17, -2), 'outcome')).toEqual(Array(15).fill('skipped'));
    expect(rows.at(-2)).toMatchObject({ label_side: 1 });
  });
});

test('the search by blocks finds the bar that a plain scan finds', () => {
  const bars = barsOf([...randomWalk(9000)]);
  const width = fc.double({ min: 1e-4, max: 0.3, noNaN: true });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9000 }), fc.nat(), fc.nat(), width, width, (count, a, b, up, down) => {
      const [high, low] = [bars.high.subarray(0, count), bars.low.subarray(0, count)];
      const [from, last] = [a % count, b % count].sort((x, y) => x - y);
      const [upper, lower] = [bars.close[from] * (1 + up), bars.close[from] * (1 - down)];
      const plain = high.findIndex((_, bar) => bar >= from && bar <= last && (high[bar] >= upper || low[bar] <= lower));
      const found = firstTouch(buildExtremes(high, low), from, last + 1, upper, lower);
      expect(found > last ? -1 : found).toBe(plain);
    }),
    { numRuns: 1000 },
  );
});
