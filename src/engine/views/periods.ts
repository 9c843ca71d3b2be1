import type { PriceFile } from '../../data/price-file';
import { wallClock } from './wall-clock';

/** The bars of all series, oldest first, cut into periods of equally many. So no period is a weekend. */
export interface Periods {
  /** The time of each period's first bar. */
  starts: number[];
  /** The places in time order at which periods begin, and the end of the last. */
  edges: number[];
}

export function periodsOf(file: PriceFile, wanted: number): Periods {
  const { time, timeOrder } = file.bars;
  const count = Math.max(1, Math.min(Math.floor(wanted), time.length));
  const edges = Array.from({ length: count + 1 }, (_, period) => Math.floor((period * time.length) / count));
  return { edges, starts: edges.slice(0, -1).map((place) => wallClock(file, timeOrder ? timeOrder[place] : place)) };
}
