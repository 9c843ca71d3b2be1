import type { Testing, Trace, Training } from '../trace';
import { type Cut, type FoldCut, type Rows, type Splitter } from '../values/rows';
import type { Site } from '../values/scope';
import { barsIn, type Hints } from './calendar';
import {
  type Boundary,
  boundaryBetween,
  boundingCuts,
  divergence,
  type Gap,
  lostAtEnd,
  lostAtStart,
  mayBeEmbargoed,
} from './gaps';
import { type Label, labelOf, lastLabel, type StatedHorizon } from './labels';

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

interface Inputs {
  trace: Trace;
  stated: StatedHorizon | undefined;
  hints: () => Hints;
}

/** Beyond this, the rest of a very repetitive document is left alone. */
const MAX_TRAININGS = 2000;

export function findSplits(inputs: Inputs): Split[] {
  const { trace, stated } = inputs;
  const trainings = trace.trainings.slice(0, MAX_TRAININGS);
  const testings = groupBy(trace.testings.slice(0, 2 * MAX_TRAININGS), ({ rows }) => rows.source);
  const splits: Split[] = [];
  const judged = new Set<Splitter>();

  trainings.forEach((training, at) => {
    const { rows } = training.data;
    const label = labelOf(training, trace, stated);
    const folds = rows.cuts.filter((cut) => cut.kind === 'fold');
    if (
      label ||
      training.evidence === 'fit' ||
      rows.cuts.some(({ kind }) => kind === 'unknown' || kind === 'positions')
    ) {
      for (const { splitter } of folds) judged.add(splitter);
    }
    if (!label || isSuperseded(training, trainings.slice(at + 1))) return;
    for (const cut of folds) splits.push(...librarySplit(inputs, cut, rows, label));
    for (const part of [rows, training.features?.rows]) {
      const found = part ? handSplits(inputs, part, testings.get(part.source) ?? [], label) : [];
      splits.push(...found);
      // Features are asked only if the test part's labels were not seen.
      if (found.length > 0 || !part || testings.get(part.source)?.some((test) => divergence(part, test.rows))) break;
    }
  });
  const unused = trace.splitters.filter(
    (splitter) => !judged.has(splitter) && splitter.remedy?.kind !== 'trim-outputs',
  );
  // Against a share of the table, only a shuffle can be judged.
  const measurable = splits.filter(({ label, order }) => label.bars < Infinity || order === 'shuffled');
  return [...measurable, ...unused.flatMap((splitter) => unusedSplitter(inputs, splitter))];
}

const isFitOnPart = ({ evidence, data }: Training) =>
  evidence === 'fit' && data.lead && boundingCuts(data.rows).length > 0;

/** A name is only a hint. What is later made of the same rows, by a purge or a fit, says more. */
function isSuperseded({ evidence, data, isOffered }: Training, later: Training[]): boolean {
  if (evidence === 'fit') return false;
  if (isOffered && later.some(isFitOnPart)) return true;
  const last = boundingCuts(data.rows).at(-1);
  return later.some((other) => {
    const at = other.data.rows.cuts.findIndex((cut) => cut.key === last?.key);
    if (at < 0 || (other.data.reads && !data.reads)) return false;
    const isNarrower = boundingCuts(other.data.rows).at(-1)?.key !== last?.key;
    const isOwn =
      other.data.rows.cuts[at].site.moment === last?.site.moment || other.data.rows.source === data.rows.source;
    return isOwn && (isNarrower || other.evidence === 'fit' || (other.evidence === 'labels' && evidence === 'part'));
  });
}

/** Labels that were computed within a part cannot read beyond it. */
const isWithin = (label: Label, cut: Cut) => label.within.cuts.some(({ key }) => key === cut.key);

function librarySplit(inputs: Inputs, cut: FoldCut, rows: Rows, label: Label): Split[] {
  const { splitter } = cut;
  const later = rows.cuts.slice(rows.cuts.indexOf(cut) + 1);
  if (cut.side !== 'train' || isWithin(label, cut) || later.some(({ kind }) => kind === 'unknown')) return [];
  const testKey = cut.key.replace('train', 'test');
  const tests = inputs.trace.testings.flatMap(({ rows: { cuts }, evidence }) => {
    const at = cuts.findIndex(({ key }) => key === testKey);
    return at < 0 ? [] : [{ evidence, rest: cuts.slice(at + 1) }];
  });
  // Drawing a sample is no split, unless the rest is tested on.
  if (!inputs.trace.splitters.includes(splitter) && tests.length === 0) return [];
  const skipped = decisive(tests, ({ rest }) => (mayBeEmbargoed(rest) ? Infinity : lostAtStart(rest)));
  const trimmed = lostAtEnd(later) + (skipped?.gap ?? 0);
  const gap = { rows: splitter.order === 'ordered' ? (splitter.gap ?? NaN) + trimmed : 0 };
  return Number.isNaN(gap.rows)
    ? []
    : measuredSplit(inputs, { order: splitter.order, site: splitter.site, label, splitter }, rows, cut, gap);
}

function handSplits(inputs: Inputs, rows: Rows, testings: Testing[], label: Label): Split[] {
  const candidates = testings.flatMap((test) => {
    const [train, rest] = divergence(rows, test.rows) ?? [];
    return train && rest ? [{ train, rest, evidence: test.evidence }] : [];
  });
  return [...groupBy(candidates, ({ rest }) => rest[0].site.node).values()].flatMap((runs) => {
    const partners = fromSameRound(runs);
    const measured = partners.map((each) => ({ ...each, boundary: boundaryBetween(each.train, each.rest) }));
    const boundary = decisive(measured, (each) =>
      mayBeEmbargoed(each.rest.slice(1)) ? Infinity : each.boundary?.gap.rows,
    )?.test.boundary;
    if (!boundary || isWithin(label, boundary.cut)) return [];
    // The last rows have no label to be tested against: predicting them is a forecast.
    if ((boundary.rowsLeft ?? Infinity) <= label.bars && partners.every(({ evidence }) => evidence !== 'score'))
      return [];
    return measuredSplit(
      inputs,
      { order: 'ordered', site: boundary.end.site, label, boundary },
      rows,
      boundary.cut,
      boundary.gap,
    );
  });
}

/**
 * Of the uses of one test part, the one that says how far it is from the training part: the nearest that a model was
 * tested on, or else the furthest that was named, since that may be the part after an embargo.
 */
function decisive<T extends Pick<Testing, 'evidence'>>(tests: T[], gapOf: (test: T) => number | undefined) {
  const known = tests.map((test) => ({ test, gap: gapOf(test) ?? NaN })).filter(({ gap }) => gap >= 0);
  known.sort((a, b) => a.gap - b.gap || 0);
  return known.find(({ test }) => test.evidence !== 'name') ?? known.at(-1);
}

/** Of the times that a loop or a function made one test cut, the time that goes with the training cut. */
function fromSameRound<T extends { train: Cut[]; rest: Cut[] }>(runs: T[]): T[] {
  const [{ train, rest }] = runs;
  const [own, other] = [train[0].site, rest[0].site];
  const moments = runs.map((run) => run.rest[0].site.moment);
  const before = Math.max(...moments.filter((moment) => moment < own.moment));
  const after = Math.min(...moments.filter((moment) => moment > own.moment));
  const isWrittenFirst = other.node.cell === own.node.cell && other.node.start < own.node.start;
  const chosen = (isWrittenFirst ? [before, after] : [after, before]).find(Number.isFinite);
  return runs.filter((_, at) => moments[at] === chosen);
}

/** Works out what a row is worth, from the cuts that come between the making of the labels and the split. */
function measuredSplit(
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

/** A splitter that is made but not seen to be used is for the document's labels. */
function unusedSplitter({ trace, stated }: Inputs, splitter: Splitter): Split[] {
  const label = lastLabel(trace, stated, splitter.isUsed === true);
  const isFittedOnPresent = trace.trainings.some(
    ({ evidence, data }) => evidence === 'fit' && data.isPresent && !data.lead,
  );
  if (
    !label ||
    splitter.gap === undefined ||
    isFittedOnPresent ||
    (splitter.isUsed && trace.trainings.some(isFitOnPart))
  )
    return [];
  const { order, site, gap, countsTimestamps } = splitter;
  const { symbols } = label.within.source;
  return [
    {
      order,
      site,
      label,
      gap,
      rowsPerBar: typeof symbols === 'number' && !countsTimestamps ? symbols : 1,
      barsPerRow: 1,
      splitter,
    },
  ];
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
