import { firstWhere } from '../../core/bars';
import { InputError } from '../../core/input-error';
import type { PriceFile } from '../../data/price-file';
import { hasColumn, placeOfBar } from './file-words';

/** How far each bar's label reaches. */
interface Reach {
  /** The time at which it ends; NaN without a label. */
  ends: Float64Array;
  /** As `Labels.span`, in the bars that this file has. */
  span: Int32Array;
  /** The first bar whose label covers bars that have been taken out of the file, other than off its end. */
  firstHole: number | undefined;
  /** Whether some label ends after the last bar of its series. */
  cutShort: boolean;
}

/** Goes by `label_end`, which stays true when rows are taken out. `label_bars` tells bars of one timestamp apart. */
export function reachOf(file: PriceFile, isLabelled: (bar: number) => boolean): Reach {
  const { time, series, timed } = file.bars;
  const counts = hasColumn(file, 'label_bars') ? file.numbers('label_bars') : null;
  // Without times, `label_end` is a place in the series, which taking out rows makes untrue.
  const written = hasColumn(file, 'label_end') && (timed || !counts) ? file.times('label_end') : null;
  const reach: Reach = {
    ends: new Float64Array(time.length).fill(NaN),
    span: new Int32Array(time.length),
    firstHole: undefined,
    cutShort: false,
  };
  for (const { from, to } of series) {
    for (let bar = from; bar < to; bar++) {
      if (!isLabelled(bar)) continue;
      const counted = counts && counts[bar] >= 1 ? bar + Math.floor(counts[bar]) : NaN;
      const end = written ? written[bar] : time[Math.min(counted, to - 1)];
      if (!(end >= time[bar])) throw new InputError(`${placeOfBar(file, bar)}: ${faultOfEnd(end)}`);
      const agrees = counted < to && time[counted] === end;
      const last = agrees ? counted : firstWhere(bar + 1, to, (later) => time[later] >= end);
      if (last >= to || counted >= to) reach.cutShort = true;
      else if (!agrees && counts) reach.firstHole ??= bar;
      reach.ends[bar] = end;
      reach.span[bar] = Math.min(last, to - 1) - bar;
    }
  }
  return reach;
}

export function labelReachOf(file: PriceFile): Reach {
  const labels = file.numbers('label');
  return reachOf(file, (bar) => !Number.isNaN(labels[bar]));
}

function faultOfEnd(end: number): string {
  return Number.isNaN(end) ? 'the label has no end.' : "label_end is before the row's own time.";
}
