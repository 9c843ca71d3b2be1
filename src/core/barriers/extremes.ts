import { shared } from '../crew';

const SHIFT = 4;
const BLOCK = 1 << SHIFT;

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

/**
 * The first bar from `first` to `last` that reaches `upper` or `lower`, or a bar past `last` if none does.
 * It climbs to ever larger blocks until one is touched and then descends into that one, so its cost is logarithmic.
 */
export function firstTouch(extremes: Extremes, first: number, last: number, upper: number, lower: number): number {
  let level = 0;
  let index = first;
  // Most labels end within a few bars, where climbing would cost more than it saves.
  let stop = (first + BLOCK) | (BLOCK - 1);
  for (;;) {
    const { high, low } = extremes[level];
    const end = last >> (level * SHIFT);
    if (stop > end) stop = end;
    while (index <= stop && high[index] < upper && low[index] > lower) index++;
    if (index <= stop) {
      if (level === 0) return index;
      level--;
      index <<= SHIFT;
    } else {
      if (index > end) return last + 1;
      level++;
      index >>= SHIFT;
    }
    stop = index | (BLOCK - 1);
  }
}
