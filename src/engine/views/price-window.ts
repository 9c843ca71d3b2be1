import { seriesIndexOf } from '../../core/bars';
import type { LabelClass } from '../../core/labels';
import type { PriceFile } from '../../data/price-file';
import type { Selected, Subject } from './subject';
import { wallClock } from './wall-clock';

const MOST_BUCKETS = 8192;

/** Bars `from` to `to` (exclusive) of the series that holds `from`, in buckets of `step` bars or, if those are too many, of more. */
export interface WindowQuery {
  from: number;
  to: number;
  step: number;
}

/** Bars `from` to `to` in buckets of `step`, each with its highest high and lowest low, so that no spike is lost. */
export interface Candles {
  from: number;
  to: number;
  step: number;
  /** Of each bucket's first bar. */
  time: Float64Array;
  open: Float64Array;
  high: Float64Array;
  low: Float64Array;
  close: Float64Array;
}

export interface PriceWindow extends Candles {
  groups: LabelClass[];
  /** By group: how many of each bucket's bars have such a label. */
  counts: Int32Array[];
  /** How many of each bucket's bars are selected, where there is a selection. */
  selected: Int32Array | null;
}

export function priceWindow(subject: Subject, query: WindowQuery, isSelected?: Selected): PriceWindow {
  const { file, groups, groupOf } = subject;
  const series = file.bars.series[seriesIndexOf(file.bars.series, query.from)];
  const step = Math.max(query.step, Math.ceil((query.to - query.from) / MOST_BUCKETS));
  // Buckets are counted from the series' start, so that the picture holds still under a drag.
  const edge = (bar: number, round: (value: number) => number) =>
    series.from + round((bar - series.from) / step) * step;
  const candles = candlesOf(file, edge(query.from, Math.floor), Math.min(edge(query.to, Math.ceil), series.to), step);

  const buckets = candles.time.length;
  const counts = groups.map(() => new Int32Array(buckets));
  const selected = isSelected ? new Int32Array(buckets) : null;
  const tally = new Int32Array(groups.length + 1);
  for (let bucket = 0, first = candles.from; bucket < buckets; bucket++, first += step) {
    const stop = Math.min(first + step, candles.to);
    tally.fill(0);
    for (let bar = first; bar < stop; bar++) tally[groupOf[bar]]++;
    for (let group = 0; group < counts.length; group++) counts[group][bucket] = tally[group];
    if (isSelected && selected) for (let bar = first; bar < stop; bar++) selected[bucket] += +isSelected(bar);
  }
  return { ...candles, groups, counts, selected };
}

export function candlesOf(file: PriceFile, from: number, to: number, step: number): Candles {
  const [time, open, high, low, close] = Array.from(
    { length: 5 },
    () => new Float64Array(Math.ceil((to - from) / step)),
  );
  const { bars } = file;
  const { high: highs, low: lows } = bars;
  for (let bucket = 0, first = from; first < to; bucket++, first += step) {
    const stop = Math.min(first + step, to);
    let highest = -Infinity;
    let lowest = Infinity;
    for (let bar = first; bar < stop; bar++) {
      if (highs[bar] > highest) highest = highs[bar];
      if (lows[bar] < lowest) lowest = lows[bar];
    }
    time[bucket] = wallClock(file, first);
    open[bucket] = bars.open[first];
    high[bucket] = highest;
    low[bucket] = lowest;
    close[bucket] = bars.close[stop - 1];
  }
  return { from, to, step, time, open, high, low, close };
}
