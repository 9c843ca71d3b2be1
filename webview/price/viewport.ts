import type { Series } from '../../src/core/bars';
import type { WindowQuery } from '../../src/engine/views/price-window';
import type { Range } from './geometry';

/** Which bars to show, and which to ask for, on a chart that is `width` pixels wide. */

const CANDLE_PIXELS = 8;
/** Of the bars in view, on either side: what is asked for, and how little may be left before more is. */
const MARGIN = { asked: 0.6, least: 0.25 };

/** The latest bars, as candles. */
export function startingRange({ to }: Series, width: number): Range {
  return { min: to - width / CANDLE_PIXELS, max: to };
}

/** Bars `first` to `last` in the middle, at the zoom of `current` unless that is too far out to see a bar. */
export function around(first: number, last: number, current: Range, width: number): Range {
  const bars = Math.min(current.max - current.min, Math.max(width / 6, 3 * (last - first)));
  const min = Math.min((first + last - bars) / 2, first - bars / 8);
  return { min, max: min + bars };
}

/** At most a bucket a pixel. Steps are powers of two, so that most of a zoom needs no new window. */
export function queryFor({ min, max }: Range, series: Series, width: number, margin = MARGIN.asked): WindowQuery {
  const bars = max - min;
  return {
    from: Math.max(series.from, Math.floor(min - bars * margin)),
    to: Math.min(series.to, Math.ceil(max + bars * margin) + 1),
    step: 2 ** Math.max(0, Math.ceil(Math.log2(bars / Math.min(width, 3000)))),
  };
}

export function covers(held: WindowQuery, range: Range, series: Series, width: number): boolean {
  const { from, to, step } = queryFor(range, series, width, MARGIN.least);
  return held.step === step && held.from <= from && held.to >= to;
}
