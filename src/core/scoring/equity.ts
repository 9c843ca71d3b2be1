import type { Bars } from '../bars';
import { NONE } from './calls';
import type { Trade } from './trades';
import { type Interval, meanInterval, Moments } from './uncertainty';

const YEAR = 365.25 * 86_400_000;
const CURVE_STRETCHES = 400;

/** An account that starts at 1, at each time that some symbol has a bar. */
export interface Curve {
  time: Float64Array;
  value: Float64Array;
}

/** For each symbol that has calls, the bars of its first and its last. */
export function calledStretches({ series }: Bars, called: Int8Array): [first: number, last: number][] {
  return series.flatMap(({ from, to }) => {
    const calls = called.subarray(from, to);
    const first = calls.findIndex((call) => call !== NONE);
    return first < 0 ? [] : [[from + first, from + calls.findLastIndex((call) => call !== NONE)]];
  });
}

/**
 * Each symbol gets an equal part of the account, and puts all of that part into each of its trades. Open trades are
 * valued at every close, so that a loss counts towards the drawdown even if the trade recovers.
 */
export function equityCurve(bars: Bars, stretches: [number, number][], trades: readonly Trade[]): Curve {
  const { time, close, timeOrder } = bars;
  const change = new Float64Array(time.length);
  let [opens, closes] = [Infinity, -Infinity];
  let next = 0;
  for (const [first, last] of stretches) {
    opens = Math.min(opens, time[first]);
    closes = Math.max(closes, time[last]);
    for (let worth = 1 / stretches.length; next < trades.length && trades[next].bar <= last; next++) {
      const { bar, end, side, entry, gain } = trades[next];
      const stake = worth;
      // An account that has lost everything stays empty.
      for (let now = bar + 1; now <= end && worth > 0; now++) {
        const value = stake * Math.max(1 + (now === end ? gain : side * (close[now] / entry - 1)), 0);
        change[now] = value - worth;
        worth = value;
      }
      closes = Math.max(closes, time[end]);
    }
  }

  const [times, values] = [0, 1].map(() => new Float64Array(time.length + 1));
  [times[0], values[0]] = [opens, 1];
  let tick = 0;
  for (let index = 0, value = 1; index < time.length; index++) {
    const bar = timeOrder === null ? index : timeOrder[index];
    if (time[bar] > closes) break;
    value += change[bar];
    if (time[bar] <= opens) continue;
    if (time[bar] > times[tick]) times[++tick] = time[bar];
    values[tick] = Math.max(value, 0);
  }
  return { time: times.subarray(0, tick + 1), value: values.subarray(0, tick + 1) };
}

/** The deepest fall from a peak, as a share of that peak. */
export function maxDrawdown({ value }: Curve): number {
  let peak = 1;
  let deepest = 0;
  for (let tick = 0; tick < value.length; tick++) {
    peak = Math.max(peak, value[tick]);
    deepest = Math.max(deepest, 1 - value[tick] / peak);
  }
  return deepest;
}

/** Of the returns from bar to bar, idle ones included; a year's where there are times. Null where nothing moved. */
export function sharpeRatio({ time, value }: Curve, timed: boolean): { ratio: number; interval: Interval } | null {
  const returns = new Moments();
  for (let tick = 1; tick < value.length; tick++) {
    returns.add(value[tick - 1] > 0 ? value[tick] / value[tick - 1] - 1 : 0);
  }
  if (returns.deviation === 0) return null;
  const scale = timed ? Math.sqrt((returns.count * YEAR) / (time[time.length - 1] - time[0])) : 1;
  const ratio = (returns.mean / returns.deviation) * scale;
  return { ratio, interval: meanInterval(ratio, scale, returns.count) };
}

/** Few enough points to draw: the two ends, and the highest and the lowest of each stretch. */
export function thin({ time, value }: Curve): [time: number, value: number][] {
  const kept = new Set([0]);
  const stretch = Math.ceil(value.length / CURVE_STRETCHES);
  for (let from = 0; from < value.length; from += stretch) {
    let [low, high] = [from, from];
    for (let tick = from; tick < Math.min(from + stretch, value.length); tick++) {
      if (value[tick] < value[low]) low = tick;
      if (value[tick] > value[high]) high = tick;
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...kept.add(value.length - 1)].map((tick) => [time[tick], value[tick]]);
}
