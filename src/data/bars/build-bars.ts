import type { Bars, Series } from '../../core/bars';
import { shared } from '../../core/crew';
import { type Arrangement, byBar } from './arrange';

/** By row. The arrays may be changed in place. */
export interface Prices {
  open?: Float64Array;
  high?: Float64Array;
  low?: Float64Array;
  close: Float64Array;
  adjustedClose?: Float64Array;
}

export interface BuiltBars {
  bars: Bars;
  /** What each bar's prices were multiplied by. Null where none changed. */
  factors: Float64Array | null;
  /** The series whose highs and lows are on another basis than their closes. */
  otherBasis: Series[];
  /** Bars that took the factor of a neighbour, for want of an adjusted close. */
  unadjusted: number;
}

export function buildBars(time: Float64Array | null, prices: Prices, arrangement: Arrangement): BuiltBars {
  const close = byBar(prices.close, arrangement);
  const column = (values?: Float64Array) =>
    values ? byBar(values, arrangement) : shared(Float64Array, close.length).fill(NaN);
  const ranged = prices.high !== undefined || prices.low !== undefined;
  const bars: Bars = {
    time: time ? byBar(time, arrangement) : placesIn(arrangement, close.length),
    timed: time !== null,
    open: column(prices.open),
    high: ranged ? column(prices.high) : close,
    low: ranged ? column(prices.low) : close,
    close,
    series: arrangement.series.map((series) => ({ ...series, highLow: false })),
    timeOrder: arrangement.timeOrder,
  };
  const otherBasis = bars.series.filter((series, index) => !settleRange(bars, series, arrangement.signed[index]));
  const adjustment = prices.adjustedClose && adjust(bars, byBar(prices.adjustedClose, arrangement));
  return { bars, otherBasis, factors: null, unadjusted: 0, ...adjustment };
}

function placesIn({ series }: Arrangement, length: number): Float64Array {
  const places = shared(Float64Array, length);
  for (const { from, to } of series) for (let bar = from; bar < to; bar++) places[bar] = bar - from;
  return places;
}

/** Makes each bar's high and low enclose its close, and sets `highLow`. False where they are on another basis. */
function settleRange({ open, high, low, close }: Bars, series: Series, signed: boolean): boolean {
  const { from, to } = series;
  const missing = signed ? NaN : 0;
  let outside = 0;
  let highs = 0;
  let lows = 0;
  for (let bar = from; bar < to; bar++) {
    const price = close[bar];
    if (open[bar] === missing) open[bar] = NaN;
    const hasHigh = high[bar] !== missing && !Number.isNaN(high[bar]);
    const hasLow = low[bar] !== missing && !Number.isNaN(low[bar]);
    if (hasHigh) highs++;
    if (hasLow) lows++;
    if ((hasHigh && high[bar] < price) || (hasLow && low[bar] > price)) outside++;
    if (!hasHigh || high[bar] < price) high[bar] = price;
    if (!hasLow || low[bar] > price) low[bar] = price;
  }
  const sameBasis = outside <= (to - from) / 5;
  series.highLow = sameBasis && high !== close && highs > 0 && lows > 0;
  if (sameBasis) return true;
  open.fill(NaN, from, to);
  for (const extreme of [high, low]) extreme.set(close.subarray(from, to), from);
  return false;
}

/** Scales the prices by adjusted close over close. A bar without that ratio takes the last one known, or the first. */
function adjust(
  { open, high, low, close, series }: Bars,
  adjusted: Float64Array,
): Pick<BuiltBars, 'factors' | 'unadjusted'> {
  const factors = new Float64Array(close.length);
  const isRatio = (bar: number) => adjusted[bar] / close[bar] > 0 && close[bar] !== 0;
  let changed = false;
  let unadjusted = 0;
  for (const { from, to } of series) {
    let first = from;
    while (first < to && !isRatio(first)) first++;
    let factor = first < to ? adjusted[first] / close[first] : 1;
    for (let bar = from; bar < to; bar++) {
      const known = isRatio(bar);
      if (known) factor = adjusted[bar] / close[bar];
      else if (first < to) unadjusted++;
      factors[bar] = factor;
      if (factor === 1) continue;
      changed = true;
      // Prices that equal the close must still do so, whatever the rounding.
      const before = close[bar];
      const after = known ? adjusted[bar] : before * factor;
      open[bar] = open[bar] === before ? after : open[bar] * factor;
      high[bar] = high[bar] === before ? after : Math.max(high[bar] * factor, after);
      if (low !== high) low[bar] = low[bar] === before ? after : Math.min(low[bar] * factor, after);
      close[bar] = after;
    }
  }
  return changed ? { factors, unadjusted } : { factors: null, unadjusted: 0 };
}
