import { type Context, siteAt } from '../run';
import { type Node, textOf } from '../syntax/node';
import { add, keyOf, multiply, subtract, symbol, ZERO } from '../values/amount';
import { combined, type Data, dataIn, derived, leadOf } from '../values/data';
import { handleTail } from '../values/lead';
import { isLabelEndName, isSymbolName, isTimeName, isWeekdayName } from '../values/names';
import {
  type Cut,
  foldCut,
  narrowed,
  plainCut,
  sharedLength,
  strideCut,
  type TimeBound,
  type TimeCut,
} from '../values/rows';
import type { Site } from '../values/scope';
import { BAR, isTime, timeOf } from '../values/time';
import { numberIn, type Value } from '../values/value';

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '==': '==', '!=': '!=' };

export function timeCut(site: Site, column: string, from?: TimeBound, to?: TimeBound): TimeCut {
  const keyOfBound = (bound?: TimeBound) => (bound ? `${keyOf(bound.time)}${bound.inclusive ? '=' : ''}` : '');
  return { kind: 'times', key: `${column} ${keyOfBound(from)}:${keyOfBound(to)}`, site, column, from, to };
}

/** `left operator right`, row by row. */
export function compared(context: Context, node: Node, left: Value, operator: string, right: Value): Data {
  if (left.kind === 'data' && left.selects && (right.kind === 'flag' || right.kind === 'number') && operator === '==') {
    return right.value ? left : derived(left, { selects: complement(left.selects, siteAt(context, node)) });
  }
  const isColumn = (value: Value) => value.kind === 'data' && !value.amount && value.rows.source.origin !== 'parameter';
  const isMirrored =
    left.kind !== 'data' || (!isColumn(left) && isColumn(right) && (left.amount || isTimeColumn(right)));
  const [column, other] = isMirrored ? [right, left] : [left, right];
  const mask = combined(dataIn(left, right));
  if (column.kind !== 'data') return mask;
  const cut = cutOf(siteAt(context, node), column, isMirrored ? MIRRORED[operator] : operator, other);
  return { ...mask, selects: [cut] };
}

const isTimeColumn = (value: Value) => value.kind === 'data' && isTimeName(value.name);

function cutOf(site: Site, column: Data, operator: string | undefined, other: Value): Cut {
  if (column.rows.source.origin === 'random') return randomCut(site);
  if (operator === '==' && isSymbolName(column.name)) return plainCut('one-symbol', site);
  const isPeriodic = isWeekdayName(column.name) || /^[^=]*% *[\w.]+\)? *==/.test(textOf(site.node));
  if (operator === '==' && isPeriodic) return strideCut(site);
  const isConstant = other.kind === 'number' || other.kind === 'flag' || (other.kind === 'text' && !isTime(other));
  const time = timeOf(other);
  const otherName = other.kind === 'data' ? other.name : other.kind === 'external' ? other.path : undefined;
  const isByTime =
    (isTimeName(column.name) && !(column.lead && isConstant)) || isTime(other) || /date$/i.test(otherName ?? '');
  const isEveryRow = column.range !== undefined && numberIn(column.range.start) === 0;
  const endsLabels = column.lead !== undefined || isLabelEndName(column.name);
  if ((isByTime || isEveryRow) && time && !endsLabels && !column.amount && operator !== '!=') {
    const bound = {
      time: isEveryRow ? multiply(time, symbol(BAR)) : time,
      inclusive: operator?.endsWith('=') ?? false,
    };
    const [from, to] = [operator?.startsWith('<') ? undefined : bound, operator?.startsWith('>') ? undefined : bound];
    return timeCut(site, column.name ?? '', from, to);
  }
  const isByPosition = column.isIndex === true || column.rows.source.origin === 'counter';
  return plainCut(isByTime || isByPosition || (endsLabels && !isConstant) ? 'unknown' : 'filtered', site);
}

/** Rows drawn at random, to train on. */
export function randomCut(site: Site): Cut {
  return foldCut({ kind: 'splitter', name: 'A random draw of rows', order: 'shuffled', gap: 0, site }, 'train');
}

/** The cuts that take the other rows. */
export function complement(cuts: readonly Cut[], site: Site): Cut[] {
  const [cut] = cuts;
  const last = cuts.at(-1);
  if (last?.kind === 'fold' && (cuts.length === 1 || last.splitter.order === 'shuffled')) {
    return [...cuts.slice(0, -1), foldCut(last.splitter, last.side === 'train' ? 'test' : 'train')];
  }
  if (cuts.length === 1 && cut.kind === 'times' && !(cut.from && cut.to)) {
    const flipped = (bound?: TimeBound) => bound && { time: bound.time, inclusive: !bound.inclusive };
    return [timeCut(site, cut.column, flipped(cut.to), flipped(cut.from))];
  }
  if (cuts.length === 1 && cut.kind === 'positions' && keyOf(cut.start) === '0') {
    cut.measuredAt ??= site.moment;
    const stop = add(cut.stop, cut.dropped);
    return [{ kind: 'positions', key: `after ${cut.key}`, site, start: cut.stop, stop, dropped: ZERO }];
  }
  if (cuts.length === 1 && cut.kind === 'positions' && keyOf(cut.dropped) === '0' && !cut.isRow) {
    cut.measuredAt ??= site.moment;
    const dropped = subtract(cut.stop, cut.start);
    return [{ kind: 'positions', key: `before ${cut.key}`, site, start: ZERO, stop: cut.start, dropped }];
  }
  return [plainCut(cuts.every(isFilter) ? 'filtered' : 'unknown', site)];
}

const isFilter = (cut: Cut) => cut.kind === 'filtered' || cut.kind === 'one-symbol';

/** `a & b`, or `a | b`. */
export function bothMasks(site: Site, a: Data, b: Data, operator: string): Data {
  const cuts = [a, b].flatMap((mask) => mask.selects ?? [plainCut('unknown', site)]).slice(0, MAX_CONDITIONS);
  const selects = operator === '&' ? cuts : [plainCut(cuts.every(isFilter) ? 'filtered' : 'unknown', site)];
  return { ...combined([a, b]), selects };
}

const MAX_CONDITIONS = 16;

/** The cuts by which an array of row numbers or of timestamps picks rows of `data`. */
export function cutsOfIndex(index: Data, data: Data): Cut[] {
  const { source, cuts } = index.rows;
  return cuts.slice(source.origin === 'counter' ? 0 : sharedLength(cuts, data.rows.cuts));
}

/** Makes the cuts, here. */
export function cutBy(context: Context, node: Node, data: Data, cuts: readonly Cut[]): Data {
  const made = cuts.map((cut) => {
    if (cut.kind === 'unknown') handleTail(leadOf(data));
    if (cut.kind !== 'times') return cut;
    const here = { ...cut, site: siteAt(context, node) };
    context.run.trace.cuts.push(here);
    return here;
  });
  const part = derived(data, { rows: narrowed(data.rows, ...made) });
  if (data.isIndex && made.at(0)?.kind === 'unknown')
    context.run.trace.purge(derived(data, { rows: narrowed(data.rows, made[0]) }), made[0].site);
  return part;
}

export const cutPlainly = (context: Context, node: Node, data: Data, kind: Parameters<typeof plainCut>[0]) =>
  cutBy(context, node, data, [plainCut(kind, siteAt(context, node))]);
