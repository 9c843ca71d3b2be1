import { type Context, siteAt } from '../run';
import { type Node, textOf } from '../syntax/node';
import { COUNTER, distance, mentions, plus, shortName, symbol, WIDTH } from '../values/amount';
import { asData, bothReads, type Data, unknown, withDoubt } from '../values/data';
import { isRowsName, isSymbolName, isTimeName } from '../values/names';
import { newRows, strideCut } from '../values/rows';
import { endOfSlice, isTime, timeOf } from '../values/time';
import { amountOf, basisOf, isGiven, numberIn, type Value } from '../values/value';
import { chosenColumns, columnAt, columnOf, columnsBetween, unknownColumn } from './columns';
import { cutBy, cutPlainly, cutsOfIndex, timeCut } from './masks';
import { between, rowAt } from './positions';
import { turnedAround } from './shifts';

/** One of the parts of a subscript. */
export type Key = { node: Node } & ({ value: Value } | Slice);

export interface Slice {
  start?: Value;
  stop?: Value;
  step?: Value;
  stopNode?: Node;
}

/** `data[keys]`, or the same through `.loc` (by label) or `.iloc` (by position). */
export function select(context: Context, node: Node, data: Data, keys: Key[], by?: 'label' | 'position'): Data {
  const [first, second] = [keys.at(0), keys.length > 1 ? keys.at(-1) : undefined];
  if (!first) return data;
  if (!second && (isRow(data) || (!by && namesColumns(first)))) return selectColumns(data, first);
  // An item of something unknown, such as `results[0]`, may be a whole table.
  const isBare = !data.lead && !data.columns && !data.reads && !isTimeName(data.name) && isBlank(data);
  if (isBare && 'value' in first && first.value.kind === 'number')
    return unknown(newRows(), shortName(`${data.id}[${first.value.value}]`));
  const rows = selectRows(context, node, data, first, by === 'label');
  return second ? selectColumns(rows, second) : rows;
}

function isRow({ rows }: Data): boolean {
  const cut = rows.cuts.at(-1);
  return cut?.kind === 'positions' && cut.isRow === true;
}

export function namesColumns(key: Key): boolean {
  if (!('value' in key)) return false;
  const { value } = key;
  if (value.kind === 'text') return !isTime(value);
  if (value.kind === 'list') return value.items.every((item) => item.kind === 'text' || isBlank(item));
  return isBlank(value) && !isRowsName(textOf(key.node));
}

const isBlank = (value: Value) =>
  value.kind === 'external' ||
  (value.kind === 'data' && !value.selects && !value.isIndex && !value.amount && value.rows.cuts.length === 0);

/** `df.shape[1] - 1` is column -1. */
function columnNumber(value: Value | undefined): number | undefined {
  const fromEnd = value?.kind === 'data' && value.amount ? distance(value.amount, symbol(WIDTH)) : undefined;
  return fromEnd && fromEnd < 0 ? fromEnd : numberIn(value);
}

function selectColumns(data: Data, key: Key): Data {
  if (!('value' in key)) {
    const isKnown = [key.start, key.stop].every((end) => !end || columnNumber(end) !== undefined);
    if (!data.columns) return data;
    return isKnown ? columnsBetween(data, columnNumber(key.start), columnNumber(key.stop)) : withDoubt(data);
  }
  const { value } = key;
  if (value.kind === 'text') return columnOf(data, value.value);
  const position = columnNumber(value);
  if (position !== undefined) return data.columns ? columnAt(data, position) : data;
  if (value.kind === 'none') return data;
  const isNamed = value.kind === 'list' && value.items.some((item) => item.kind === 'text');
  return isNamed ? chosenColumns(data, value) : unknownColumn(data, textOf(key.node));
}

function selectRows(context: Context, node: Node, data: Data, key: Key, byLabel: boolean): Data {
  if (!('value' in key)) return sliced(context, node, data, key, byLabel);
  const value = key.value.kind === 'list' && key.value.items.length === 1 ? key.value.items[0] : key.value;
  if (value.kind === 'none' || key.node.type === 'ellipsis') return data;
  if (value.kind === 'text' && isTime(value)) return sliced(context, node, data, { start: value, stop: value }, true);
  if (value.kind === 'text' || isSymbolName(textOf(key.node))) return cutPlainly(context, node, data, 'one-symbol');
  if (value.kind === 'data' && value.selects) {
    return { ...cutBy(context, node, data, value.selects), reads: data.reads && bothReads(data.reads, value.reads) };
  }
  if (value.kind === 'data' && value.isIndex) return cutBy(context, node, data, cutsOfIndex(value, data));
  const position = positionOf(value);
  if (position) {
    const row = rowAt(context, node, data, position, basisOf(value));
    const [cut, time] = [
      row.rows.cuts.at(-1),
      value.kind === 'data' && isTimeName(value.name) ? value.amount : undefined,
    ];
    if (cut?.kind === 'positions' && time)
      cut.asTimes = timeCut(cut.site, 'index', { time, inclusive: true }, { time, inclusive: true });
    return row;
  }
  // Row numbers that came through unknown code may have been purged there.
  const index = asData(value);
  const known = index.rows.source.origin === 'counter' ? cutBy(context, node, data, index.rows.cuts) : data;
  return cutPlainly(context, node, known, 'unknown');
}

/** The row that a key stands for, if it is one row: a number, or a timestamp that a loop read. */
export function positionOf(key: Value) {
  if (key.kind !== 'data') return key.kind === 'number' ? amountOf(key) : undefined;
  // A number can be added only to an index of row numbers.
  if (key.reads && isTimeName(key.name)) return plus(key.reads.last, key.amount?.constant ?? 0);
  return key.reads || isRow(key) || key.rows.cuts.length === 0 ? key.amount : undefined;
}

export function sliced(context: Context, node: Node, data: Data, slice: Slice, byLabel = false): Data {
  const [start, stop, step] = [slice.start, slice.stop, slice.step].map((part) => (isGiven(part) ? part : undefined));
  if (numberIn(step) === -1) return turnedAround(data, node);
  const part =
    (start ?? stop) && (byLabel || [start, stop].some((end) => end?.kind === 'text' || isTime(end)))
      ? betweenLabels(context, node, data, start, stop)
      : between(context, node, data, {
          start: start && amountOf(start.kind === 'number' ? start : asData(start)),
          stop: stop && amountOf(stop.kind === 'number' ? stop : asData(stop)),
          stopNode: stop && slice.stopNode,
          count: basisOf(stop) ?? basisOf(start),
        });
  return step ? strided(context, node, part, step) : part;
}

function betweenLabels(context: Context, node: Node, data: Data, start?: Value, stop?: Value): Data {
  const [first, last] = [start, stop].map((end) => (end?.kind === 'data' && end.reads ? positionOf(end) : undefined));
  const from = timeOf(start);
  const [fromRow, toRow] = [first ?? from, last ?? amountOf(stop)];
  if (fromRow && toRow && mentions(fromRow, COUNTER) && distance(toRow, fromRow) !== undefined && !isTime(stop)) {
    return between(context, node, data, { start: fromRow, stop: plus(toRow, 1), count: basisOf(stop) });
  }
  const cut = timeCut(
    siteAt(context, node),
    'index',
    from && { time: from, inclusive: true },
    stop && endOfSlice(stop),
  );
  return cutBy(context, node, data, [cut]);
}

export function strided(context: Context, node: Node, data: Data, step: Value): Data {
  const rows = numberIn(step);
  return rows === 1 ? data : cutBy(context, node, data, [strideCut(siteAt(context, node), rows && Math.abs(rows))]);
}
