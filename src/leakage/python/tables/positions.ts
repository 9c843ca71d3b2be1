import { type Context, siteAt } from '../run';
import type { Node } from '../syntax/node';
import * as amounts from '../values/amount';
import { type Amount, COUNTER, LENGTH, mentions } from '../values/amount';
import { type Data, derived, leadOf, type Reads, summed, unknown } from '../values/data';
import { furthest, handleTail, type Lead } from '../values/lead';
import { isTimeName } from '../values/names';
import { type Cut, lengthOf, narrowed, newRows, type PositionCut, type Rows } from '../values/rows';
import { BAR, STEP } from '../values/time';
import type { NumberValue, Value } from '../values/value';

/** The ends of a slice as written: either may be missing, or count from the end. */
export interface Span {
  start?: Amount;
  stop?: Amount;
  stopNode?: Node;
  count?: NumberValue;
}

export function between(context: Context, node: Node, data: Data, span: Span): Data {
  if (!span.start && !span.stop) return derived(data);
  const length = lengthOf(data.rows);
  const place = (end: Amount) => (amounts.isNegative(end) ? amounts.add(length, end) : end);
  const start = span.start ? place(span.start) : amounts.ZERO;
  const stop = span.stop ? place(span.stop) : length;
  const cut: PositionCut = {
    kind: 'positions',
    key: `${amounts.keyOf(span.start ?? amounts.ZERO)}:${span.stop ? amounts.keyOf(span.stop) : ''}`,
    site: siteAt(context, node),
    start,
    stop,
    dropped: amounts.subtract(length, stop),
    stopNode: span.stopNode,
    count: span.count,
  };
  if (span.stopNode) context.run.trace.cuts.push(cut);
  noteTrimming(data, cut.dropped);
  const rows = narrowed(data.rows, cut);
  const part = derived(data, {
    rows,
    reads: data.isIndex ? undefined : readsOf(rows, node, data.reads, false, span.count),
  });
  if (!span.start && span.stop && amounts.isNegative(span.stop)) context.run.trace.purge(part, cut.site);
  return part;
}

/** One row. That of a column of times is a time, a known number of bars from its neighbours. */
export function rowAt(context: Context, node: Node, data: Data, position: Amount, count?: NumberValue): Data {
  const start = amounts.isNegative(position) ? amounts.add(lengthOf(data.rows), position) : position;
  const stop = amounts.plus(start, 1);
  const key = `${amounts.keyOf(position)}:${amounts.keyOf(amounts.plus(position, 1))}`;
  const dropped = amounts.subtract(lengthOf(data.rows), stop);
  const rows = narrowed(data.rows, {
    kind: 'positions',
    key,
    site: siteAt(context, node),
    start,
    stop,
    dropped,
    isRow: true,
  });
  const reads = readsOf(rows, node, data.reads, true, count);
  const id = amounts.shortName(`${data.id}[${key}]`);
  const row = derived(data, { id, rows, reads });
  return { ...row, isIndex: false, selects: undefined, amount: valueAt(data, rows) };
}

function valueAt(data: Data, row: Rows): Amount | undefined {
  const { base, start } = flattened(row, () => true);
  if (row.source.origin === 'counter' && base.cuts.length === 0) return start;
  const fold = base.cuts.length === 1 && row.source.origin === 'counter' ? base.cuts[0] : undefined;
  if (fold?.kind === 'fold' && fold.splitter.order === 'ordered' && fold.splitter.gap !== undefined) {
    // Both sides are counted from the first test row.
    const fromTest =
      fold.side === 'test' ? start : amounts.plus(amounts.subtract(start, lengthOf(base)), -fold.splitter.gap);
    return amounts.add(amounts.symbol(fold.key.replace('train', 'test')), fromTest);
  }
  if (data.lead || !isTimeName(data.name)) return undefined;
  const kinds = new Set(base.cuts.map((cut) => cut.kind));
  const areBars =
    !kinds.has('filtered') && !kinds.has('stride') && ((row.source.symbols ?? 1) === 1 || kinds.has('timestamps'));
  const first = amounts.symbol(`first of ${amounts.keyOf(lengthOf(base)).replace(LENGTH, '')}`);
  return amounts.add(first, amounts.multiply(start, amounts.symbol(areBars ? BAR : STEP)));
}

/** The last run of slices as one, from the first of them that `opens` accepts. */
function flattened(rows: Rows, opens: (cut: PositionCut) => boolean) {
  const run = rows.cuts.findLastIndex((cut) => cut.kind !== 'positions') + 1;
  const first = rows.cuts.findIndex((cut, at) => at >= run && cut.kind === 'positions' && opens(cut));
  const base = { source: rows.source, cuts: first < 0 ? rows.cuts : rows.cuts.slice(0, first) };
  return { base, ...composed(rows.cuts.slice(base.cuts.length)) };
}

/** Where the leading slices of `cuts` start and stop together, and how many they are. */
export function composed(cuts: readonly Cut[]): { start: Amount; stop: Amount; count: number } {
  let [start, stop, count] = [amounts.ZERO, amounts.ZERO, 0];
  for (const cut of cuts) {
    if (cut.kind !== 'positions') break;
    [start, stop] = [amounts.add(start, cut.start), amounts.add(start, cut.stop)];
    count++;
  }
  return { start, stop, count };
}

function readsOf(
  rows: Rows,
  node: Node,
  before: Reads | undefined,
  isRow: boolean,
  count?: NumberValue,
): Reads | undefined {
  const { base, start, stop } = flattened(rows, (cut) => mentions(cut.start, COUNTER) || mentions(cut.stop, COUNTER));
  if (base.cuts.length === rows.cuts.length) return isRow ? summed(before) : before;
  const last = amounts.plus(stop, -1);
  const firstRow = before?.firstRow ?? (isRow ? start : undefined);
  return {
    rows: base,
    last,
    lastNode: node,
    count: count ?? before?.count,
    firstRow,
    windowStart: isRow ? undefined : start,
    isSequence: !isRow,
  };
}

/** Slicing off about a horizon of rows deals with those whose future is unknown. Slicing off more is a split. */
function noteTrimming(data: Data, dropped: Amount): void {
  const lead = leadOf(data);
  const rows = amounts.constantOf(dropped) ?? (dropped.terms.size === 1 && !mentions(dropped, LENGTH) ? Infinity : 0);
  if (lead && (rows <= 2 * (lead.bars ?? Infinity) + 1 || rows === Infinity)) handleTail(lead, rows);
}

/** Row numbers from `start` up to `stop`. */
export function rowNumbers(context: Context, node: Node, span: Span): Data {
  return between(context, node, { ...unknown(newRows({ origin: 'counter' })), isIndex: true }, span);
}

/** The lead of `later` on `earlier`, if they are the same rows but for an offset, as `c[h:]` and `c[:-h]` are. */
export function offsetLead(later: Rows, earlier: Rows): Lead | undefined {
  const at = later.cuts.findIndex((cut, each) => cut.key !== earlier.cuts[each]?.key);
  const [a, b] = [later.cuts.at(at), earlier.cuts.at(at)];
  if (at < 0 || a?.kind !== 'positions' || b?.kind !== 'positions') return undefined;
  const bars = amounts.distance(a.start, b.start);
  if (!bars || bars < 0 || amounts.distance(b.dropped, a.dropped) !== bars) return undefined;
  const within = { source: later.source, cuts: later.cuts.slice(0, at) };
  return { bars, origin: a.site.node, count: a.count, within, doubt: 'alignment' };
}

/** The lead of `c[h:]`, where its first value is put beside the first row of `c`. */
export function withoutFirstRows({ source, cuts }: Rows): Lead | undefined {
  const cut = cuts.at(-1);
  const bars = cut?.kind === 'positions' && !cut.isRow ? amounts.constantOf(cut.start) : undefined;
  if (!bars || cut?.kind !== 'positions') return undefined;
  return {
    bars,
    origin: cut.site.node,
    count: cut.count,
    within: { source, cuts: cuts.slice(0, -1) },
    doubt: 'alignment',
  };
}

/** `result` of `c[h:] / c[:-h]` looks `h` ahead of the rows of its earlier side. */
export function withOffset(result: Data, left: Value, right: Value): Data {
  if (left.kind !== 'data' || right.kind !== 'data' || result.reads || left.rows.source !== right.rows.source)
    return result;
  const [ahead, behind] = [offsetLead(left.rows, right.rows), offsetLead(right.rows, left.rows)];
  const lead = ahead ?? behind;
  return lead ? { ...result, rows: (ahead ? right : left).rows, lead: furthest(result.lead, lead) } : result;
}
