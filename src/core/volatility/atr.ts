import type { Bars } from '../bars';
import { shared } from '../crew';

/** Wilder's average true range, NaN for the first `period` bars of each series. */
export function averageTrueRange({ high, low, close, series }: Bars, period: number): Float64Array {
  const atr = shared(Float64Array, close.length);
  const share = 1 / period;
  const keep = 1 - share;
  for (const { from, to } of series) {
    const first = from + period;
    let average = 0;
    for (let bar = from + 1; bar < to; bar++) {
      const range = Math.max(high[bar], close[bar - 1]) - Math.min(low[bar], close[bar - 1]);
      average = (bar > first ? average * keep : average) + range * share;
      atr[bar] = average;
    }
    atr.fill(NaN, from, Math.min(first, to));
  }
  return atr;
}
