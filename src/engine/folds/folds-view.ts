import { firstWhere } from '../../core/bars';
import { CV_OPTIONS } from '../../core/folds/cv-options';
import { type Role, type Run, type SplitFigures, Splitter } from '../../core/folds/splitter';
import { endTimes, type Timeline, timelineOf } from '../../core/folds/timeline';
import { checkValues, type RawValues } from '../../core/options/option';
import type { Subject } from '../views/subject';
import { wallClock } from '../views/wall-clock';

/** Runs of one role that are closer than this share of all labels are drawn as one. */
const FINEST_SHARE = 1 / 500;
const MOST_SPLITS_DRAWN = 45;
const LABELS_AT_EDGE = 24;

export interface Stretch {
  role: Role;
  from: number;
  to: number;
}

export interface FoldsView {
  /** The times of the first label and of the last. */
  extent: [number, number];
  /** The same of each fold. */
  periods: [number, number][];
  splits: SplitFigures[];
  /** Some of the splits, evenly chosen and with the last among them. Their stretches are in time. */
  drawn: { split: number; stretches: Stretch[] }[];
  /** Some labels around the start of the last split's test period, in bars from there. */
  closeUp: Stretch[];
}

export function foldsView({ file, labels }: Subject, cv: RawValues): FoldsView {
  const timeline = timelineOf(file.bars, endTimes(file.bars, labels.span));
  const count = timeline.bar.length;
  const timeOf = (label: number) => wallClock(file, timeline.bar[Math.min(label, count - 1)]);
  const splitter = new Splitter(timeline, checkValues(CV_OPTIONS, cv));
  const view: FoldsView = {
    extent: [timeOf(0), timeOf(count)],
    periods: splitter.folds.map(({ from, to }) => [timeOf(from), timeOf(to - 1)]),
    splits: [],
    drawn: [],
    closeUp: [],
  };
  const step = Math.ceil(splitter.count / MOST_SPLITS_DRAWN);
  for (const { runs, ...figures } of splitter.splits()) {
    const split = view.splits.push(figures) - 1;
    const toCome = splitter.count - 1 - split;
    if (toCome % step === 0) view.drawn.push({ split, stretches: stretchesOf(runs, count * FINEST_SHARE, timeOf) });
    if (toCome === 0) view.closeUp = closeUpOf(runs, timeline);
  }
  return view;
}

function stretchesOf(runs: Run[], finest: number, timeOf: (label: number) => number): Stretch[] {
  const merged: Run[] = [];
  const latest: Partial<Record<Role, Run>> = {};
  for (const run of runs) {
    const before = latest[run.role];
    if (before && run.from - before.to < finest) before.to = run.to;
    else if (run.role !== 'later') merged.push((latest[run.role] = { ...run }));
  }
  return merged.map(({ role, from, to }) => ({ role, from: timeOf(from), to: timeOf(to) }));
}

/** Twice as far back as labels were dropped, and a little way into the test fold. */
function closeUpOf(runs: Run[], { start, end, clock }: Timeline): Stretch[] {
  const test = runs.find(({ role }) => role === 'test') ?? runs[0];
  const firstDropped = runs.find(({ role }) => role !== 'train') ?? test;
  const dropped = Math.max(test.from - firstDropped.from, 6);
  const [from, to] = [Math.max(test.from - 2 * dropped, 0), Math.min(test.from + Math.ceil(dropped / 2), test.to)];
  const tickOf = (time: number) => firstWhere(0, clock.length, (tick) => clock[tick] >= time);
  const origin = tickOf(start[test.from]);
  const count = Math.min(to - from, LABELS_AT_EDGE);
  return Array.from({ length: count }, (_, index) => {
    const label = from + Math.floor((index * (to - from)) / count);
    const { role } = runs[firstWhere(0, runs.length, (run) => runs[run].to > label)];
    return { role, from: tickOf(start[label]) - origin, to: tickOf(end[label]) - origin };
  });
}
