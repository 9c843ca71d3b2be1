/** One symbol's bars: indices `from` (inclusive) to `to` (exclusive), oldest first. Never empty. */
export interface Series {
  symbol: string | null;
  from: number;
  to: number;
  /** False where the file has no highs and lows for it, or has them on another basis than the close. */
  highLow: boolean;
}

/** Every row that has a close, series after series. The arrays are shared between threads and never written again. */
export interface Bars {
  /** Milliseconds since 1970; a time without a zone counts as UTC. The bar's place in its series where not `timed`. */
  time: Float64Array;
  timed: boolean;
  /** NaN where missing. */
  open: Float64Array;
  /** At least the close; the close itself where missing. */
  high: Float64Array;
  /** At most the close; the close itself where missing. */
  low: Float64Array;
  close: Float64Array;
  series: Series[];
  /** The bars of all series in the order of the output's rows, oldest first. Null where that is 0, 1, 2, ... */
  timeOrder: Int32Array | null;
}

/** The file's other columns, one value a bar. An unknown name is an InputError that lists the names there are. */
export interface BarColumns {
  /** NaN where the cell is empty. A cell that is no number is an InputError that names its line. */
  numbers(name: string): Float64Array;
  /** The same in units of price, so scaled as the prices are where those are adjusted. */
  priceUnits(name: string): Float64Array;
  /** As `numbers`, where the column may also hold these words (given in lower case, matched in any). */
  numbersOrWords(name: string, words: Readonly<Record<string, number>>): Float64Array;
  /** As `Bars.time`; NaN where the cell is empty. */
  times(name: string): Float64Array;
}

/** The position in `series` of the one that holds `bar`. */
export function seriesIndexOf(series: readonly Series[], bar: number): number {
  return firstWhere(0, series.length, (index) => series[index].to > bar);
}

/** The first index in `from..to` (exclusive) at which `holds` turns true for good, or `to`. */
export function firstWhere(from: number, to: number, holds: (index: number) => boolean): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (holds(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}
