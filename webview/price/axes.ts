import type { Scale, Tick } from 'chart.js';
import { formatCount } from '../../src/core/wording';
import type { Candles } from '../../src/engine/views/price-window';
import { multiples, roundStep, significant } from '../shell/numbers';
import { bucketsIn, type Range } from './geometry';
import { spaced, type TimeTick, timeTicks } from './time-ticks';

const TIME_TICK_PIXELS = 64;
const PRICE_TICK_PIXELS = 32;
/** Of the range, above and below it: room for marks, captions and the readout. */
const HEADROOM = { above: 0.14, below: 0.08 };

const ticksByCandles = new WeakMap<Candles, TimeTick[][]>();

export function ticksOfTime(candles: Candles, { min, max }: Range, width: number): Tick[] {
  const all = ticksByCandles.get(candles) ?? timeTicks(candles);
  ticksByCandles.set(candles, all);
  const distance = (TIME_TICK_PIXELS * (max - min)) / width;
  const shown = spaced(all, distance).filter(({ value }) => value >= min + distance / 4 && value <= max - distance / 8);
  // Where the axis mixes units, as years among months, the larger stands out.
  const weightiest = shown.reduce<TimeTick | undefined>(
    (best, tick) => (best && best.rank <= tick.rank ? best : tick),
    undefined,
  );
  const kind = (label = '') => label.replace(/\d\d?/g, '0').replace(/[a-z]+/i, 'a');
  const mixed = shown.some(({ label }) => kind(label) !== kind(weightiest?.label));
  return shown.map(({ value, label }) => ({ value, label, major: mixed && kind(label) === kind(weightiest?.label) }));
}

/** Where there are no times: bars by their number in the series, from 1. */
export function ticksOfPlaces(firstBar: number, { min, max }: Range, width: number): Tick[] {
  const step = Math.ceil(roundStep((1.5 * TIME_TICK_PIXELS * (max - min)) / width));
  return multiples(Math.max(min - firstBar + 1, 1), max - firstBar + 1, step).map((place) => ({
    value: place + firstBar - 1,
    label: formatCount(place),
  }));
}

/** Where all prices are `positive`, the room under them gets no ticks below 0. */
export function ticksOfPrice({ min, max, type, chart }: Scale, positive: boolean): Tick[] {
  const count = Math.max(2, chart.height / PRICE_TICK_PIXELS - 1);
  let values = multiples(positive ? Math.max(min, 0) : min, max, roundStep((max - min) / count));
  if (type === 'logarithmic' && max > 2 * min) {
    const ratio = (max / min) ** (1 / count);
    const rough = Array.from({ length: count }, (_, index) => min * ratio ** (index + 0.5));
    const round = (value: number, step: number) => significant(Math.round(value / step) * step, 12);
    values = [...new Set(rough.map((value) => round(value, roundStep((value * (1 - 1 / ratio)) / 4))))];
  }
  const decimals = Math.max(...values.map((value) => decimalsIn(value)));
  const digits = max < 1000 ? Math.max(decimals, 2) : decimals;
  // A label at the very edge would be cut in half.
  const scaled = type === 'logarithmic' ? Math.log : Number;
  const inside = (value: number) => Math.abs((scaled(value) - scaled(min)) / (scaled(max) - scaled(min)) - 0.5) < 0.475;
  return values.filter(inside).map((value) => ({ value, label: value.toFixed(digits) }));
}

export function isPositive({ low }: Candles): boolean {
  return low.every((price) => price > 0);
}

/** The prices in view and `extra` ones, with some room. Undefined where there are none. */
export function priceRange(candles: Candles, range: Range, extra: number[], logarithmic: boolean): Range | undefined {
  const [first, stop] = bucketsIn(candles, range);
  if (first >= stop) return undefined;
  const shown = extra.filter((price) => !logarithmic || price > 0);
  const [to, back] = logarithmic ? [Math.log, Math.exp] : [Number, Number];
  const low = to(Math.min(...candles.low.subarray(first, stop), ...shown));
  const high = to(Math.max(...candles.high.subarray(first, stop), ...shown));
  const span = high - low || Math.abs(high) / 50 || 1;
  return { min: back(low - span * HEADROOM.below), max: back(high + span * HEADROOM.above) };
}

function decimalsIn(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}
