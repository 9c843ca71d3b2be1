import type { Node } from '../syntax/node';
import { add, type Amount, constantOf, distance, freshName, isNegative, subtract, symbol } from './amount';
import { doubted, furthest, type Lead } from './lead';
import { type Cut, newRows, type Rows } from './rows';
import { number, type NumberValue, type Value } from './value';

/**
 * A table, a column, an array, or any value that is not known. One type serves all, because an unknown argument shows
 * what it is only by how the code uses it.
 */
export interface Data {
  kind: 'data';
  id: string;
  rows: Rows;
  /** Its value, if it is a number or a time that was worked out from unknowns. */
  amount?: Amount;
  /** The largest of the author's numbers that went into `amount`. */
  basis?: NumberValue;
  /** Of a column; or of each of a table's columns that is not in `columns`. */
  lead?: Lead;
  /** The column or the parameter that it came from. */
  name?: string;
  /** It is made from prices of its own row and earlier ones alone. */
  isPresent?: boolean;

  /** The columns that the code named, in order. Never changed in place, so that tables can share it. */
  columns?: ReadonlyMap<string, Column>;
  /** It has no other columns. */
  isClosed?: boolean;
  /** The list that last chose or dropped columns. */
  choice?: { node: Node; drops: boolean };
  /** The labels of a library's dataset. */
  target?: Column;

  /** It holds row numbers or timestamps, and so can pick rows of another table. */
  isIndex?: boolean;
  range?: { start: Value; stop: Value; step: Value };
  /** It is a mask, which makes these cuts. */
  selects?: Cut[];
  /** It was read by a loop's counter. */
  reads?: Reads;

  /** What the next method or loop goes over: windows, groups of rows, or rows with their numbers. */
  pending?: 'window' | 'symbols' | 'timestamps' | 'periods' | 'groups' | 'numbered';
  /** It runs newest first. `reach` is how far it has read back since it was turned around. */
  reversed?: { reach: number; count?: NumberValue; bySorting?: boolean };
  /** It is a model that splits the data that it is fitted on. */
  search?: Value;
}

export type Column = Pick<Data, 'lead' | 'isPresent' | 'isIndex' | 'selects'> & {
  /** What kind of time it holds, if its own name does not say. */
  timeName?: string;
};

/** The rows of a table that went into a value, in terms of a loop's counter. */
export interface Reads {
  rows: Rows;
  last: Amount;
  lastNode: Node;
  count?: NumberValue;
  /** The first row that was read by itself, and the first that was read as part of a slice. */
  firstRow?: Amount;
  windowStart?: Amount;
  /** It still holds a value for each row of the slice. */
  isSequence?: boolean;
}

/** Every field is there from the start, since copying objects of one shape is several times faster. */
export const unknown = (rows = newRows(), id = freshName()): Data => ({
  kind: 'data',
  id,
  rows,
  amount: undefined,
  basis: undefined,
  lead: undefined,
  name: undefined,
  isPresent: undefined,
  columns: undefined,
  isClosed: undefined,
  choice: undefined,
  target: undefined,
  isIndex: undefined,
  range: undefined,
  selects: undefined,
  reads: undefined,
  pending: undefined,
  reversed: undefined,
  search: undefined,
});

export function fromAmount(amount: Amount, basis?: NumberValue): Value {
  const value = constantOf(amount);
  return value === undefined ? { ...unknown(), amount, basis } : number(value, basis?.origin, basis);
}

/** A new value with the same rows and columns. */
export function derived(data: Data, changes?: Partial<Data>): Data {
  return Object.assign({ ...data, id: freshName(), amount: undefined, basis: undefined, range: undefined }, changes);
}

/** The furthest that anything in it looks ahead. */
export function leadOf(data: Data): Lead | undefined {
  let { lead } = data;
  if (data.columns) for (const column of data.columns.values()) lead = furthest(lead, column.lead);
  return lead;
}

export function withLeads(data: Data, change: (lead: Lead | undefined) => Lead | undefined): Data {
  const columns =
    data.columns && new Map(Array.from(data.columns, ([name, each]) => [name, { ...each, lead: change(each.lead) }]));
  return derived(data, { columns, lead: data.isClosed ? undefined : change(data.lead) });
}

/** What is left after code that was not followed, which may have dropped any column. */
export const withDoubt = (data: Data) => (leadOf(data) ? withLeads(data, doubted) : derived(data));

/** It was worked out from numbers and lengths alone. */
const isScalar = ({ amount, lead, reads, name, columns, rows }: Data) =>
  amount !== undefined && !lead && !reads && !name && !columns && rows.cuts.length === 0;

/** How much is known of it, to tell a table from a model or a number when all are unknowns. */
function substanceOf(data: Data): number {
  const kept = data.rows.cuts.length > 0 ? 8 : 0;
  const isFree = data.rows.source.origin === 'expression' || data.rows.source.origin === 'counter';
  const hints = (isFree ? 0 : 1) + (data.isPresent ? 0.5 : 0) + (data.name ? 0.25 : 0);
  return kept + (data.lead ? 4 : 0) + (data.columns ? 2 : 0) + hints;
}

export const richest = (all: Data[]) => all.reduce((a, b) => (substanceOf(b) > substanceOf(a) ? b : a));

/** Something computed row by row from all of these. */
export function combined(parts: Data[]): Data {
  const tables = parts.filter((part) => !isScalar(part));
  if (tables.length === 0) return unknown();
  const frame = tables.find((part) => part.columns && !(part.isClosed && part.columns.size === 1));
  const result = unknown(richest(tables).rows);
  result.name = tables[0].name;
  result.reversed = tables[0].reversed;
  result.isPresent = true;
  for (const part of tables) {
    result.isPresent &&= part.isPresent;
    result.lead = furthest(result.lead, frame && part.columns ? part.lead : leadOf(part));
    result.reads = bothReads(result.reads, part.reads);
  }
  return frame ? { ...result, columns: frame.columns, isClosed: frame.isClosed, choice: frame.choice } : result;
}

/** Which rows of a window passed a test, and how many, depends on what they hold. */
export const testedWindow = ({ reads }: Data) => (reads?.firstRow && reads.windowStart ? reads : undefined);

/** One value out of all that were read. */
export const summed = (reads: Reads | undefined) => reads && { ...reads, isSequence: false };

export function bothReads(a: Reads | undefined, b: Reads | undefined): Reads | undefined {
  if (!a || !b) return a ?? b;
  const earlier = (x?: Amount, y?: Amount) => (x && y ? (isNegative(subtract(y, x)) ? y : x) : (x ?? y));
  const isOrdered =
    distance(a.last, b.last) !== undefined ||
    isNegative(subtract(a.last, b.last)) ||
    isNegative(subtract(b.last, a.last));
  const later = isNegative(subtract(a.last, b.last)) ? b : a;
  return {
    ...later,
    last: isOrdered ? later.last : add(later.last, symbol(freshName())),
    firstRow: earlier(a.firstRow, b.firstRow),
    windowStart: earlier(a.windowStart, b.windowStart),
    isSequence: a.isSequence === true || b.isSequence,
  };
}

const MAX_NESTING = 3;

const MAX_PARTS = 256;

/** The tables and unknowns in some values, looking into lists and dicts. */
export function dataIn(...values: (Value | undefined)[]): Data[] {
  const found: Data[] = [];
  collect(values, 0, found);
  return found;
}

function collect(values: Iterable<Value | undefined>, depth: number, found: Data[]): void {
  let left = (4 * MAX_PARTS) >> (2 * depth);
  for (const value of values) {
    if (left-- === 0 || found.length >= MAX_PARTS) return;
    if (value?.kind === 'data') found.push(value);
    else if (value?.kind === 'instance' && value.samples) found.push(value.samples);
    else if (value?.kind === 'list' && depth < MAX_NESTING) collect(value.items, depth + 1, found);
    else if (value?.kind === 'dict' && depth < MAX_NESTING) collect(value.entries.values(), depth + 1, found);
  }
}

/** Any value, as an array. */
export function asData(value: Value | undefined): Data {
  if (value?.kind === 'external') return unknown(newRows(), value.path);
  if (value?.kind === 'data') return value;
  const parts = dataIn(value);
  return parts.length === 1 ? parts[0] : combined(parts);
}
