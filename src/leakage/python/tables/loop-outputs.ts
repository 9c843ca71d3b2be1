import type { Run } from '../run';
import {
  add,
  type Amount,
  COUNTER,
  distance,
  freshName,
  isNegative,
  keyOf,
  plus,
  subtract,
  symbol,
  ZERO,
} from '../values/amount';
import { combined, type Data, type Reads } from '../values/data';
import { furthest, type Lead } from '../values/lead';
import { type Cut, lengthOf, narrowed } from '../values/rows';
import { dict, list, type Value } from '../values/value';

/** A loop that is run once, with a symbol for its counter. */
export interface Loop {
  counter: string;
  /** How the rows that it visits differ from all the rows. */
  cut?: Cut;
  /** Where its counter starts. */
  first?: Amount;
  outputs: Output[];
}

/** A value that the loop makes for each row. */
interface Output {
  data: Data & { reads: Reads };
  /** The row that it is stored at, if it is not appended. */
  position?: Amount;
  /** Takes the whole column, once the loop is over. */
  commit(column: Data): void;
}

/** Has `commit` called with the column that `data` is a row of. Returns whether it is one. */
export function output(run: Run, data: Data, commit: Output['commit'], position?: Amount): boolean {
  const { reads } = data;
  const isReadBy = ({ counter }: Loop) => [reads?.last, reads?.windowStart].some((end) => end?.terms.has(counter));
  const loop = reads && run.loops.findLast(isReadBy);
  if (reads) loop?.outputs.push({ data: { ...data, reads }, position, commit });
  return loop !== undefined;
}

/** What a list should hold for an appended value: a stand-in, which becomes the whole column when its loop is over. */
export function collected(run: Run, value: Value, depth = 0): Value {
  if (run.loops.length === 0 || depth > 2) return value;
  if (value.kind === 'list')
    return list(
      value.items.map((item) => collected(run, item, depth + 1)),
      value.partial,
    );
  if (value.kind === 'dict') {
    return dict(
      Array.from(value.entries, ([key, item]) => [key, collected(run, item, depth + 1)]),
      value.partial,
    );
  }
  if (value.kind !== 'data' || (depth > 0 && isFold(run, value))) return value;
  const standIn = { ...value };
  output(run, value, (column) => Object.assign(standIn, column));
  return standIn;
}

/** Slices that grow, or that are kept by a loop that jumps, are the parts of a walk-forward split. */
function isFold(run: Run, { reads }: Data): boolean {
  if (!reads?.windowStart || reads.firstRow) return false;
  return distance(reads.last, reads.windowStart) === undefined || run.loops.at(-1)?.cut !== undefined;
}

/** A constant that is chosen under a condition on the data depends on that data. */
export function underControl(run: Run, value: Value): Value {
  if (!run.control) return value;
  if (value.kind === 'data')
    return value.reads && !value.reads.isSequence && !value.columns
      ? { ...combined([value, run.control]), amount: value.amount }
      : value;
  return value.kind === 'number' || value.kind === 'text' || value.kind === 'flag' ? combined([run.control]) : value;
}

/** Runs a loop's body once, for all rounds. */
export function withCounter<T>(run: Run, rounds: Pick<Loop, 'cut' | 'first'>, body: (counter: Amount) => T): T {
  const loop: Loop = { counter: COUNTER + freshName(), ...rounds, outputs: [] };
  run.loops.push(loop);
  run.sampling++;
  const result = body(symbol(loop.counter));
  run.sampling--;
  run.loops.pop();
  finishLoop(loop);
  return result;
}

function finishLoop(loop: Loop): void {
  for (const each of loop.outputs) {
    const { data } = each;
    const rows = narrowed(data.reads.rows, ...skippedRows(data, loop), ...(loop.cut ? [loop.cut] : []));
    const lead = furthest(ownLead(data, loop), data.columns ? undefined : leadOfOutput(each, loop));
    each.commit({ ...data, rows, lead, reads: undefined, amount: undefined, selects: undefined });
  }
}

/** Windows that are made from one part of a split begin a window's length into it, which widens the gap. */
function skippedRows({ reads, rows }: Output['data'], { counter, first }: Loop): Cut[] {
  const site = rows.cuts.at(-1)?.site;
  const isPart = reads.rows.cuts.some(({ kind }) => kind === 'positions' || kind === 'times' || kind === 'fold');
  if (!first || !site || !isPart || reads.last.terms.get(counter) !== 1) return [];
  const start = plus(add(subtract(reads.last, symbol(counter)), first), reads.isSequence ? 1 : 0);
  if (!isBefore(ZERO, start)) return [];
  return [{ kind: 'positions', key: `${keyOf(start)}:`, site, start, stop: lengthOf(reads.rows), dropped: ZERO }];
}

/** Labels may be shifted by a window's length, to line up with its first row. That much is no look ahead. */
function ownLead({ lead, reads }: Output['data'], loop: Loop): Lead | undefined {
  if (!lead?.bars || reads.windowStart) return lead;
  const ends = loop.outputs.flatMap(({ data }) =>
    data.reads.isSequence && isFeatures(data.reads, loop) ? data.reads.last : [],
  );
  const covered = Math.max(0, ...ends.map((end) => distance(end, reads.last) ?? 0));
  return covered > 0 && covered < lead.bars ? { ...lead, bars: lead.bars - covered } : lead;
}

const isFeatures = ({ windowStart }: Reads, { counter }: Loop) =>
  windowStart !== undefined && !isBefore(symbol(counter), windowStart);

function leadOfOutput(each: Output, loop: Loop): Lead | undefined {
  const { reads } = each.data;
  const present = presentRowOf(each, loop);
  if (!present || !isBefore(present, reads.last)) return undefined;
  const bars = distance(reads.last, present) ?? null;
  return { bars, origin: reads.lastNode, count: reads.count, within: reads.rows, doubt: 'alignment' };
}

const isBefore = (a: Amount, b: Amount) => isNegative(subtract(a, b));

const latest = (rows: Amount[]) => rows.reduce<Amount | undefined>((a, b) => (a && !isBefore(a, b) ? a : b), undefined);

/**
 * The row that an output is "now" for. The counter need not be that row: a window builder that takes `x[i : i + 60]`
 * and `x[i + 60]` looks one bar ahead, not 60.
 */
function presentRowOf({ data: { reads }, position }: Output, loop: Loop): Amount | undefined {
  const counter = symbol(loop.counter);
  const earlier = loop.outputs.map(({ data }) => data.reads).filter(({ last }) => isBefore(last, reads.last));
  const windows = earlier.filter((each) => isFeatures(each, loop));
  const featuresEnd = latest(windows.map(({ last }) => last));
  // A run of rows from the counter on is a window of features, whatever it is scaled by.
  if (reads.isSequence && !featuresEnd && isFeatures(reads, loop)) return undefined;
  const base = reads.firstRow && isBefore(reads.firstRow, reads.last) ? reads.firstRow : undefined;
  if (featuresEnd) return latest([featuresEnd, base ?? featuresEnd]);
  // A base of `i + 1` is an entry at the next open.
  if (base) return isBefore(plus(counter, 1), base) ? base : counter;
  const fromSiblings = latest(earlier.map(({ last }) => last));
  if (reads.windowStart) return isBefore(counter, reads.windowStart) ? plus(reads.windowStart, -1) : fromSiblings;
  return fromSiblings ?? position;
}
