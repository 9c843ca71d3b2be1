import { shared } from '../crew';

const SHIFT = 4;
const BLOCK = 1 << SHIFT;

/** Up to this many bars, a search bar by bar is faster than one by blocks. */
export const SHORT_WINDOW = 48;

/** Level 0 is the prices themselves; each further level has the highest high and lowest low of 16 entries below. */
export type Extremes = { high: Float64Array; low: Float64Array }[];

export function buildExtremes(high: Float64Array, low: Float64Array): Extremes {
  if (high.length <= BLOCK) return [{ high, low }];
  const blocks = Math.ceil(high.length / BLOCK);
  const highs = shared(Float64Array, blocks);
  const lows = shared(Float64Array, blocks);
  for (let block = 0; block < blocks; block++) {
    const stop = Math.min((block + 1) * BLOCK, high.length);
    let highest = -Infinity;
    let lowest = Infinity;
    for (let index = block * BLOCK; index < stop; index++) {
      highest = Math.max(highest, high[index]);
      lowest = Math.min(lowest, low[index]);
    }
    highs[block] = highest;
    lows[block] = lowest;
  }
  return [{ high, low }, ...buildExtremes(highs, lows)];
}

/** The first index in `from..to` (exclusive) that reaches `upper` or `lower`, or `to`. */
export function firstReaching(
  high: Float64Array,
  low: Float64Array,
  from: number,
  to: number,
  upper: number,
  lower: number,
): number {
  while (from < to && high[from] < upper && low[from] > lower) from++;
  return from;
}

/** As `firstReaching` on the prices, at a logarithmic cost: it climbs past ever larger blocks, then descends into the one that is touched. */
export function firstTouch(extremes: Extremes, from: number, to: number, upper: number, lower: number): number {
  let level = 0;
  let index = from;
  // An untouched block around the start, earlier bars and all, spares the climb to it.
  for (; level + 1 < extremes.length; level++, index >>= SHIFT) {
    const { high, low } = extremes[level + 1];
    if (!(high[index >> SHIFT] < upper && low[index >> SHIFT] > lower)) break;
  }
  for (;;) {
    const { high, low } = extremes[level];
    const end = ((to - 1) >> (level * SHIFT)) + 1;
    const stop = Math.min((index | (BLOCK - 1)) + 1, end);
    index = firstReaching(high, low, index, stop, upper, lower);
    if (index >= end) return to;
    if (index === stop) {
      level++;
      index >>= SHIFT;
    } else if (level > 0) {
      level--;
      index <<= SHIFT;
    } else {
      return index;
    }
  }
}
