import { composed } from '../tables/positions';
import { constantOf, COUNTER, distance, LENGTH, mentions, subtract } from '../values/amount';
import { type Cut, type PositionCut, type Rows, sharedLength, type TimeBound, type TimeCut } from '../values/rows';
import { BAR, DAY, STEP } from '../values/time';

/** What lies between the last training row and the first test row. */
export interface Gap {
  rows: number;
  /** The time between two cut-offs, on top of `rows`. */
  time?: { bars: number } | { days: number; firstDay: number | undefined };
}

/** Where hand-written code parts training rows from test rows. */
export interface Boundary {
  /** The first cut in which the two parts differ. */
  cut: PositionCut | TimeCut;
  /** The cut that ends the training part, and the one that starts the test part. */
  end: PositionCut | TimeCut;
  start: Cut;
  gap: Gap;
  /** The number of rows from the start of the test part to the end of the table, if that is known. */
  rowsLeft?: number;
}

const PASSED_OVER = new Set<Cut['kind']>(['filtered', 'timestamps', 'one-symbol', 'stride', 'shuffled']);

/** The cuts that decide where in time the rows begin and end. */
export const boundingCuts = ({ cuts }: Rows) => cuts.filter((cut) => !PASSED_OVER.has(cut.kind));

/** The cuts of each part from where they diverge, if they are parts of one table. */
export function divergence(train: Rows, test: Rows): [Cut[], Cut[]] | undefined {
  if (train.source !== test.source) return undefined;
  const [a, b] = [boundingCuts(train), boundingCuts(test)];
  const shared = sharedLength(a, b);
  return shared < a.length && shared < b.length ? [a.slice(shared), b.slice(shared)] : undefined;
}

export function boundaryBetween(train: Cut[], test: Cut[]): Boundary | undefined {
  const [cut, start] = [train[0], test[0]];
  if (cut.kind === 'positions' && start.kind === 'positions') return betweenSlices(cut, start, train, test);
  const byTime = (cuts: Cut[]) => cuts.map((each) => (each.kind === 'positions' && each.asTimes) || each);
  return cut.kind === 'times' || cut.kind === 'positions' ? betweenTimes(cut, byTime(train), byTime(test)) : undefined;
}

function betweenSlices(cut: PositionCut, start: PositionCut, train: Cut[], test: Cut[]): Boundary | undefined {
  const [a, b] = [composed(train), composed(test)];
  const apart = distance(b.start, a.stop);
  const lost = lostAtEnd(train.slice(a.count)) + lostAtStart(test.slice(b.count));
  if (apart === undefined || Number.isNaN(lost)) return undefined;
  // A test part may start early, to give its first rows a history: `[:k]` with `[k - 60:]`.
  const isLeadIn = constantOf(start.dropped) === 0 && a.stop.terms.size > 0 && a.stop.constant === 0;
  if (apart < 0 && !isLeadIn) return undefined;
  const slices = train.slice(0, a.count).filter((each) => each.kind === 'positions');
  const end = slices.findLast((each) => each.stopNode) ?? cut;
  const rowsLeft = distance(start.dropped, subtract(b.start, start.stop));
  return { cut, end, start, gap: { rows: Math.max(0, Math.round(apart)) + lost }, rowsLeft };
}

function betweenTimes(cut: Boundary['cut'], train: Cut[], test: Cut[]): Boundary | undefined {
  const [a, b] = [leadingTimes(train), leadingTimes(test)];
  const [end, start] = [tightest(a, 'to', -1), tightest(b, 'from', 1)];
  // A second column may be when each label ends.
  if (
    !end?.to ||
    !start?.from ||
    new Set([...a, start].map(({ column }) => column).filter((name) => name !== 'index')).size > 1
  )
    return undefined;
  const rows = lostAtEnd(train.slice(a.length)) + lostAtStart(test.slice(b.length));
  const time = timeBetween(end.to, start.from);
  return time && !Number.isNaN(rows) ? { cut, end, start, gap: { rows, time } } : undefined;
}

function leadingTimes(cuts: Cut[]): TimeCut[] {
  const others = cuts.findIndex((cut) => cut.kind !== 'times');
  return cuts.slice(0, others < 0 ? undefined : others).filter((cut) => cut.kind === 'times');
}

/** Of bounds that cannot be compared, the later in the code is taken to be the tighter. */
function tightest(cuts: TimeCut[], side: 'from' | 'to', sign: number): TimeCut | undefined {
  let best: TimeCut | undefined;
  for (const cut of cuts) {
    const [bound, other] = [cut[side], best?.[side]];
    const apart = bound && other && subtract(bound.time, other.time);
    const beyond =
      apart && apart.terms.size <= 1 ? (apart.terms.get(DAY) ?? apart.terms.get(BAR) ?? apart.constant) : 0;
    if (bound && (beyond ?? 0) * sign >= 0) best = cut;
  }
  return best;
}

function timeBetween(to: TimeBound, from: TimeBound): Gap['time'] {
  const apart = subtract(from.time, to.time);
  const [[unit, count] = [STEP, apart.constant]] = apart.terms;
  if (apart.terms.size > 1 || (apart.terms.size === 1 && apart.constant !== 0) || count < -1) return undefined;
  const between = Math.max(0, count - Number(to.inclusive) + (count > 0 ? Number(!from.inclusive) : 0));
  if (unit === BAR) return { bars: between };
  if (unit === STEP) return between === 0 ? { bars: 0 } : undefined;
  if (unit !== DAY) return undefined;
  const lastDay = to.time.terms.size === 1 ? to.time.terms.get(DAY) : undefined;
  // Hours are not rounded away with the day that a bound takes in.
  const days = Number.isInteger(count) ? between : Math.max(0, count);
  return { days, firstDay: lastDay && lastDay + Number(to.inclusive) };
}

/** The rows that further cuts take off the end of a part. NaN if that is not known. */
export function lostAtEnd(cuts: readonly Cut[]): number {
  return sumOver(cuts, (cut) => {
    if (cut.kind === 'positions') return constantOf(cut.dropped);
    if (cut.kind === 'times') return cut.to ? undefined : 0;
    return cut.kind === 'fold' && (cut.side === 'test' || cut.splitter.order !== 'ordered') ? 0 : undefined;
  });
}

export function lostAtStart(cuts: readonly Cut[]): number {
  return sumOver(cuts, (cut) => {
    if (cut.kind === 'positions') return constantOf(cut.start);
    if (cut.kind === 'times') return cut.from ? undefined : 0;
    return cut.kind === 'fold' && (cut.side === 'train' || cut.splitter.order !== 'ordered') ? 0 : undefined;
  });
}

const sumOver = (cuts: readonly Cut[], lost: (cut: Cut) => number | undefined) =>
  cuts.reduce((sum, cut) => sum + (PASSED_OVER.has(cut.kind) ? 0 : (lost(cut) ?? NaN)), 0);

/** Whether a test part is made to start later by some unknown number of rows, which may be an embargo. */
export const mayBeEmbargoed = (cuts: readonly Cut[]) =>
  cuts.some(
    (cut) =>
      cut.kind === 'positions' &&
      cut.start.terms.size > 0 &&
      !mentions(cut.start, LENGTH) &&
      !mentions(cut.start, COUNTER),
  );
