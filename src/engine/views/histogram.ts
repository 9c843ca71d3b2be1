const SAMPLE = 4096;

/** Bin `i` holds the values from `start + i * width` up to the next bin's. The outer bins also hold what lies beyond. */
export interface Bins {
  start: number;
  width: number;
  count: number;
}

export interface Histogram extends Bins {
  /** By group, then by bin. */
  counts: number[][];
}

/** The finite values at up to some thousand evenly spaced places below `length`. */
export function sampleOf(length: number, valueAt: (index: number) => number): number[] {
  const count = Math.min(length, SAMPLE);
  return Array.from({ length: count }, (_, index) => valueAt(Math.floor((index * length) / count))).filter(
    Number.isFinite,
  );
}

/** NaN where there are no values. */
export function quantiles(values: number[], shares: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return shares.map((share) => sorted[Math.round(share * (sorted.length - 1))] ?? NaN);
}

/** At most about `most` bins of a round width, with edges at its multiples, that span `low` to `high`. */
export function roundBins(low: number, high: number, most: number, narrowest: number): Bins {
  const rough = Math.max((high - low) / most, narrowest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / width);
  return { start: first * width, width, count: Math.floor(high / width) - first + 1 };
}

/** Counts the values of labelled bars, group by group. NaN is left out. */
export function histogram(
  values: Float64Array | Int32Array,
  groupOf: Uint8Array,
  groups: number,
  bins: Bins,
): Histogram {
  const { start, width, count } = bins;
  const tally = new Int32Array(groups * count);
  const perUnit = 1 / width;
  for (let bar = 0; bar < values.length; bar++) {
    const group = groupOf[bar];
    // The nudge keeps a value on an edge, such as the return of a 1% barrier, from being split by rounding.
    const place = (values[bar] - start) * perUnit + 1e-9;
    if (group < groups && place === place)
      tally[group * count + (place < 0 ? 0 : place >= count ? count - 1 : place | 0)]++;
  }
  return { ...bins, counts: rowsOf(tally, groups, count) };
}

/** A flat table as plain rows. */
export function rowsOf(table: Int32Array, rows: number, columns: number): number[][] {
  return Array.from({ length: rows }, (_, row) => Array.from(table.subarray(row * columns, (row + 1) * columns)));
}
