import type { Trace } from '../trace';
import type { Cut, Rows, Splitter } from '../values/rows';
import type { Site } from '../values/scope';
import { barsIn, type Hints } from './calendar';
import type { Boundary, Gap } from './gaps';
import { isWithin, type Label, type StatedHorizon } from './labels';

/** A division into training and test rows, of labels that look ahead. */
export interface Split {
  order: Splitter['order'];
  site: Site;
  label: Label;
  /** In rows, of which `rowsPerBar` make a bar and each stands for `barsPerRow`. */
  gap: number;
  rowsPerBar: number | 'several';
  barsPerRow: number;
  /** The gap as the author wrote it, if in calendar days. */
  days?: number;
  /** One of these made it, unless rows were shuffled first. */
  splitter?: Splitter;
  boundary?: Boundary;
}

export interface Inputs {
  trace: Trace;
  stated: StatedHorizon | undefined;
  hints: () => Hints;
}

/** Works out what a row is worth, from the cuts that come between the making of the labels and the split. */
export function measuredSplit(
  { hints }: Inputs,
  split: Pick<Split, 'order' | 'site' | 'label' | 'splitter' | 'boundary'>,
  rows: Rows,
  cut: Cut,
  gap: Gap,
): Split[] {
  const before = rows.cuts.slice(0, rows.cuts.indexOf(cut));
  const fresh = (cuts: readonly Cut[]) => cuts.filter((each) => !isWithin(split.label, each));
  const has = (...kinds: Cut['kind'][]) => before.some(({ kind }) => kinds.includes(kind));
  const strideOf = (cuts: Cut[]) => cuts.reduce((all, each) => all * (each.kind === 'stride' ? each.step : 1), 1);
  const barsPerRow = strideOf(fresh(rows.cuts));
  if (!(barsPerRow >= 1)) return [];
  const shuffle = cut.kind === 'times' ? undefined : fresh(before).find(({ kind }) => kind === 'shuffled');
  if (shuffle && split.order === 'ordered') {
    return [{ order: 'shuffled', site: shuffle.site, label: split.label, gap: 0, rowsPerBar: 1, barsPerRow }];
  }
  const isByPeriod = cut.kind === 'times' || has('timestamps') || split.splitter?.name.includes('Group');
  if (split.label.staysInPeriod && isByPeriod) return [];
  // Where rows are missing, a gap of some rows may be any number of bars.
  if (gap.rows > 0 && fresh(before).some(({ kind }) => kind === 'filtered' || kind === 'unknown')) return [];
  const rowsPerBar =
    has('timestamps', 'one-symbol') || split.splitter?.countsTimestamps ? 1 : (rows.source.symbols ?? 1);
  const bars = gap.rows * strideOf(fresh(before));
  if (!gap.time) return [{ ...split, gap: bars, rowsPerBar, barsPerRow }];
  if (bars > 0 && rowsPerBar !== 1) return [];
  const { time } = gap;
  const timeBars = 'bars' in time ? time.bars : time.days && barsIn(time.days, time.firstDay, rows.source, hints());
  const days = 'days' in time && timeBars > 0 && timeBars !== time.days && bars === 0 ? time.days : undefined;
  return [{ ...split, gap: bars + timeBars, rowsPerBar: timeBars > 0 ? 1 : rowsPerBar, barsPerRow, days }];
}
