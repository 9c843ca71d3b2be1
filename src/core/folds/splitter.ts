import { firstWhere } from '../bars';
import { InputError } from '../input-error';
import type { CvOptions } from './cv-options';
import { backtestPaths, foldEdges, pathsOfSplits, testFoldsOf } from './schemes';
import type { Timeline } from './timeline';

/** What a split does with a label. `later` ones come after a walk-forward test fold. */
const ROLES = ['train', 'test', 'purged', 'gap', 'embargo', 'later'] as const;
export type Role = (typeof ROLES)[number];
const [TRAIN, TEST, PURGED, GAP, EMBARGO, LATER] = ROLES.keys();

/** Labels `from` (inclusive) to `to` (exclusive) of the timeline. */
export interface Run {
  role: Role;
  from: number;
  to: number;
}

export interface SplitFigures {
  testFolds: number[];
  /** The backtest path of each test fold. */
  paths: number[];
  counts: Record<Role, number>;
  /** The purged labels that the fixed gap alone, or no gap at all, would have left in training. */
  missedByGap: number;
}

export interface Split extends SplitFigures {
  /** Every label is in one. */
  runs: Run[];
}

interface Fold {
  from: number;
  to: number;
  /** The test period: from the first label's start to the latest end of any. */
  start: number;
  end: number;
  /** The first label that ends in the test period or later. */
  firstToReach: number;
}

/** Cuts a timeline into folds by time, and purges each split by its labels' own ends. */
export class Splitter {
  readonly folds: Fold[];
  private readonly testFolds: number[][];
  private readonly pathsOfSplit: number[][];
  private readonly roles: Uint8Array;

  constructor(
    readonly timeline: Timeline,
    readonly options: CvOptions,
  ) {
    this.testFolds = testFoldsOf(options);
    this.folds = cutFolds(timeline, options);
    this.pathsOfSplit = pathsOfSplits(this.testFolds, options.folds);
    this.roles = new Uint8Array(timeline.start.length);
  }

  get count(): number {
    return this.testFolds.length;
  }

  paths(): number[][] {
    return backtestPaths(this.testFolds, this.folds.length);
  }

  /** One at a time, since all of them together may not fit in memory. */
  *splits(): Generator<Split> {
    for (let index = 0; index < this.count; index++) yield this.split(index);
  }

  /** Of every split, so that folds which cannot be made are refused at once. */
  figures(): SplitFigures[] {
    return Array.from(this.splits(), ({ testFolds, paths, counts, missedByGap }) => ({
      testFolds,
      paths,
      counts,
      missedByGap,
    }));
  }

  split(index: number): Split {
    const { roles, options } = this;
    const testFolds = this.testFolds[index];
    const tested = testFolds.map((fold) => this.folds[fold]);
    roles.fill(TRAIN);
    for (const { from, to } of tested) roles.fill(TEST, from, to);
    if (options.scheme === 'walk-forward') roles.fill(LATER, tested[0].to);
    for (const fold of tested) this.leaveGap(fold, options.gap ?? 0);
    const missedByGap = tested.reduce((sum, fold) => sum + this.purge(fold), 0);
    for (const { to, end } of tested) this.drop(EMBARGO, to, this.firstAfter(this.tickOf(end) + options.embargo));

    const runs = runsOf(roles);
    const counts = Object.fromEntries(ROLES.map((role) => [role, 0])) as Split['counts'];
    for (const { role, from, to } of runs) counts[role] += to - from;
    if (counts.train === 0) throw nothingToTrainOn(index, counts);
    return { testFolds, paths: this.pathsOfSplit[index], runs, counts, missedByGap };
  }

  private leaveGap({ from, to, start }: Fold, gap: number): void {
    this.drop(GAP, this.firstAfter(this.tickOf(start) - gap - 1), from);
    this.drop(GAP, to, this.firstAfter(this.tickOf(this.timeline.start[to - 1]) + gap));
  }

  /** Gives the number of purged labels that were still in training. */
  private purge({ firstToReach, start, end }: Fold): number {
    const { roles, timeline } = this;
    const stop = this.firstAfter(this.tickOf(end));
    let missed = 0;
    for (let label = firstToReach; label < stop; label++) {
      const role = roles[label];
      if ((role !== TRAIN && role !== GAP) || timeline.end[label] < start) continue;
      missed += +(role === TRAIN);
      roles[label] = PURGED;
    }
    return missed;
  }

  private drop(role: number, from: number, to: number): void {
    const { roles } = this;
    for (let label = from; label < to; label++) if (roles[label] === TRAIN) roles[label] = role;
  }

  /** The last tick of the clock at or before `time`. */
  private tickOf(time: number): number {
    const { clock } = this.timeline;
    return firstWhere(0, clock.length, (tick) => clock[tick] > time) - 1;
  }

  /** The first label that starts after `tick`, which may lie off either end of the clock. */
  private firstAfter(tick: number): number {
    const { clock, start } = this.timeline;
    const time = tick < 0 ? -Infinity : clock[Math.min(tick, clock.length - 1)];
    return firstWhere(0, start.length, (label) => start[label] > time);
  }
}

function cutFolds({ start, end }: Timeline, options: CvOptions): Fold[] {
  const firstAtTime = new Int32Array(start.length + 1);
  let times = 0;
  for (let label = 0; label < start.length; label++) {
    if (label === 0 || start[label] > start[label - 1]) firstAtTime[times++] = label;
  }
  firstAtTime[times] = start.length;
  const edges = foldEdges(times, options).map((time) => firstAtTime[time]);
  let firstToReach = 0;
  return edges.slice(1).map((to, fold) => {
    const from = edges[fold];
    while (firstToReach < from && end[firstToReach] < start[from]) firstToReach++;
    let latest = -Infinity;
    for (let label = from; label < to; label++) if (end[label] > latest) latest = end[label];
    return { from, to, start: start[from], end: latest, firstToReach };
  });
}

function runsOf(roles: Uint8Array): Run[] {
  const runs: Run[] = [];
  for (let from = 0, to = 0; from < roles.length; from = to) {
    const role = roles[from];
    while (to < roles.length && roles[to] === role) to++;
    runs.push({ role: ROLES[role], from, to });
  }
  return runs;
}

function nothingToTrainOn(index: number, { gap, embargo }: Split['counts']): InputError {
  const [option, remedy] =
    gap > 0
      ? ['gap', 'Shorten the gap']
      : embargo > 0
        ? ['embargo', 'Shorten the embargo']
        : ['folds', 'Shorten the horizon, or use more data'];
  return new InputError(
    `Too few labels for these folds: once purged, split ${index + 1} has none left to train on. ${remedy}, or change the number of folds.`,
    option,
  );
}
