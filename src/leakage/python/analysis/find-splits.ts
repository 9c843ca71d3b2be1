import type { Testing, Training } from '../trace';
import { type Cut, type FoldCut, type Rows, type Splitter } from '../values/rows';
import { boundaryBetween, boundingCuts, divergence, lostAtEnd, lostAtStart, mayBeEmbargoed } from './gaps';
import { isWithin, type Label, labelOf, lastLabel } from './labels';
import { type Inputs, measuredSplit, type Split } from './split';
import { decisive, fromSameRound } from './test-parts';

/** Beyond this, the rest of a very repetitive document is left alone. */
const MAX_TRAININGS = 2000;

export function findSplits(inputs: Inputs): Split[] {
  const { trace, stated } = inputs;
  const trainings = trace.trainings.slice(0, MAX_TRAININGS);
  const testings = groupBy(trace.testings.slice(0, 2 * MAX_TRAININGS), ({ rows }) => rows.source);
  const testsByCut = groupBy(trace.testings.flatMap(foldTestsIn), ({ key }) => key);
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
    for (const cut of folds) {
      const tests = testsByCut.get(cut.key.replace('train', 'test')) ?? [];
      splits.push(...librarySplit(inputs, cut, rows, label, tests));
    }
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

/** A test on a fold, with the cuts that were made after the fold's own. */
interface FoldTest {
  key: string;
  evidence: Testing['evidence'];
  rest: readonly Cut[];
}

function foldTestsIn({ rows: { cuts }, evidence }: Testing): FoldTest[] {
  return cuts.flatMap(({ kind, key }, at) => (kind === 'fold' ? { key, evidence, rest: cuts.slice(at + 1) } : []));
}

function librarySplit(inputs: Inputs, cut: FoldCut, rows: Rows, label: Label, tests: FoldTest[]): Split[] {
  const { splitter } = cut;
  const later = rows.cuts.slice(rows.cuts.indexOf(cut) + 1);
  if (cut.side !== 'train' || isWithin(label, cut) || later.some(({ kind }) => kind === 'unknown')) return [];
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
