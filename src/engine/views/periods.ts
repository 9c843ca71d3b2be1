import type { Bars } from '../../core/bars';

/** The bars of all series, oldest first, cut into periods of equally many. So no period is a weekend. */
export interface Periods {
  /** The time of each period's first bar. */
  starts: number[];
  /** The places in time order at which periods begin, and the end of the last. */
  edges: number[];
}

export function periodsOf({ time, timeOrder }: Bars, wanted: number): Periods {
  const count = Math.max(1, Math.min(Math.floor(wanted), time.length));
  const edges = Array.from({ length: count + 1 }, (_, period) => Math.floor((period * time.length) / count));
  return { edges, starts: edges.slice(0, -1).map((place) => time[timeOrder ? timeOrder[place] : place]) };
}
