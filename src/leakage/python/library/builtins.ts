import { siteAt } from '../run';
import { timeCut } from '../tables/masks';
import { rowNumbers, withoutFirstRows } from '../tables/positions';
import { type Amount, constantOf, distance, isLength, keyOf, LENGTH, symbol } from '../values/amount';
import { combined, type Data, dataIn, derived, fromAmount, summed, testedWindow, unknown } from '../values/data';
import { lengthOf, narrowed } from '../values/rows';
import { nextMoment } from '../values/scope';
import { BAR, endOfSlice, isTime, timeOf } from '../values/time';
import * as values from '../values/value';
import { amountOf, list, NONE, number, numberIn, type Value } from '../values/value';
import { argument, byName, type Call, dataArguments, first, type Handler } from './call';
import { itemsOf } from './containers';
import { reduced } from './reductions';
import { isUsableDefault } from './settings';

export function measured(data: Data): Value {
  const last = data.rows.cuts.at(-1);
  if (last) last.measuredAt ??= nextMoment();
  const reads = testedWindow(data);
  return reads ? { ...unknown(), reads: summed(reads) } : fromAmount(lengthOf(data.rows));
}

/** Rounding an unknown moves it by less than a row, and is left out so that `0.8 n` and `n - 0.2 n` still meet. */
export const rounding =
  (round: (value: number) => number): Handler =>
  ({ args: [value] }) => {
    if (value?.kind === 'text')
      return /^\s*-?\d/.test(value.value) ? number(round(parseFloat(value.value))) : unknown();
    return value?.kind === 'number' && round(value.value) !== value.value
      ? number(round(value.value), value.origin)
      : value;
  };

/** `min` is of sign -1 and `max` of sign 1. */
export const extreme =
  (sign: number): Handler =>
  (call) => {
    const [only] = call.args;
    if (call.args.length === 1 && only.kind === 'data') return reduced(only, call, sign < 0 ? 'min' : 'max');
    const all = call.args.length === 1 ? itemsOf(only).items : call.args;
    const parts = dataIn(...all);
    if (parts.some((part) => (part.lead ?? part.reads) && !part.amount?.terms.has(BAR))) return combined(parts);
    return all.length > 0 ? all.reduce((a, b) => further(a, b, sign)) : unknown();
  };

/** Code clamps a position to the table, as in `min(i + h, n)` and `max(0, k - h)`. Mostly the clamp does not bite. */
function further(a: Value, b: Value, sign: number): Value {
  const [x, y] = [amountOf(a), amountOf(b)];
  if (!x || !y) return unknown();
  const beyond = distance(x, y);
  if (beyond !== undefined) return beyond * sign >= 0 ? a : b;
  const isClamp = (amount: Amount, other: Amount) =>
    sign > 0 ? constantOf(amount) !== undefined : isLength(amount) && !isLength(other);
  if (isClamp(x, y) || isClamp(y, x)) return isClamp(x, y) ? b : a;
  return fromAmount(symbol(`${sign}(${keyOf(x)}, ${keyOf(y)})`));
}

export const range: Handler = (call) => {
  const [start, stop, step = number(1)] = call.args.length === 1 ? [number(0), call.args[0]] : call.args;
  if (!start || !stop) return unknown();
  const stopNode = call.node.children.at(-1)?.children.at(call.args.length === 1 ? 0 : 1);
  const numbers = rowNumbers(call, call.node, { start: amountOf(start), stop: amountOf(stop), stopNode });
  return { ...numbers, range: { start, stop, step } };
};

/** A range's numbers, if they are known and few. */
export function numbersOf(value: Value | undefined): Value[] | undefined {
  const { start, stop, step } = (value?.kind === 'data' && value.range) || {};
  const [from, to, by] = [start, stop, step].map(numberIn);
  if (from === undefined || to === undefined || !by || (to - from) / by > MAX_LISTED) return undefined;
  const length = Math.max(0, Math.ceil((to - from) / by));
  return Array.from({ length }, (_, at) => number(from + at * by, values.basisOf(stop)?.origin, values.basisOf(stop)));
}

const MAX_LISTED = 24;

const listOf = (value: Value | undefined) => {
  const numbers = numbersOf(value);
  return numbers ? list(numbers) : value?.kind === 'data' ? list([value], true) : itemsOf(value);
};

const copy: Handler = ({ args: [value] }) => {
  if (!value) return list([]);
  if (value.kind !== 'data') return { ...itemsOf(value), items: [...itemsOf(value).items] };
  return value.columns && !value.pending && !value.isClosed ? list([], true) : { ...value };
};

/** In `zip(c, c[h:])` the second looks `h` ahead of the first. */
function alignedWith(all: Value[], value: Value): Value {
  if (value.kind !== 'data' || value.lead || value.reads) return value;
  const lead = withoutFirstRows(value.rows);
  const isWhole = ({ rows }: Data) =>
    rows.source === value.rows.source && rows.cuts.length === lead?.within.cuts.length;
  return lead && dataIn(...all).some(isWhole) ? derived(value, { rows: lead.within, lead }) : value;
}

function zip(call: Call): Value {
  const lists = call.args.map((each) => listOf(alignedWith(call.args, each)));
  const isPartial = call.isOpen || lists.some((each) => each.partial);
  const lengths = lists.map((each) => (each.partial ? Infinity : each.items.length));
  const length = Math.min(...lengths, Math.max(1, ...lists.map((each) => each.items.length)));
  const tupleAt = (at: number) => list(lists.map(({ items }) => items.at(at) ?? items.at(-1) ?? unknown()));
  return list(
    Array.from({ length }, (_, at) => tupleAt(at)),
    isPartial,
  );
}

/** `itertools.product`. */
export const product: Handler = (call) => {
  const lists = call.args.map((each) => listOf(each).items);
  const longest = Math.max(1, ...lists.map((items) => items.length));
  // Every value turns up once, which is as good as every combination.
  const tupleAt = (at: number) => list(lists.map((items) => items.at(at) ?? items.at(-1) ?? unknown()));
  return list(
    Array.from({ length: longest }, (_, at) => tupleAt(at)),
    true,
  );
};

const TYPE_NAMES: Partial<Record<Value['kind'], RegExp>> = {
  number: /int|float|Integral|Number|Real/,
  text: /str|Path/,
  list: /list|tuple|set|Sequence|Iterable|ndarray/,
  dict: /dict|Mapping/i,
};

export const BUILTINS = byName<Handler>({
  print: () => NONE,
  len({ args: [value] }) {
    if (value?.kind === 'list' && !value.partial) return number(value.items.length);
    if (value?.kind === 'external') return fromAmount(symbol(LENGTH + value.path));
    const [data] = dataIn(value);
    return data ? measured(data) : unknown();
  },
  int: rounding(Math.trunc),
  round: (call) => (call.args.length === 1 ? rounding(Math.round)(call) : call.args.at(0)),
  'float Decimal': rounding((value) => value),
  abs: ({ args: [value] }) => (value?.kind === 'number' ? number(Math.abs(value.value), value.origin, value) : value),
  'bool iter reversed': first,
  str: ({ args: [value] }) => (value?.kind === 'data' ? value : values.text(values.printed(value ?? NONE))),
  min: extreme(-1),
  max: extreme(1),
  'sum any all'(call) {
    const [given] = call.args;
    return given?.kind === 'data' ? reduced(given, call, 'sum') : combined(dataArguments(call));
  },
  'range xrange': range,
  'list tuple set frozenset sorted': copy,
  next: ({ args: [from] }) => (from?.kind === 'list' ? (from.items.at(-1) ?? unknown()) : from),
  zip,
  enumerate(call) {
    const [from] = call.args;
    if (from?.kind === 'data' && !numbersOf(from) && !from.pending) return { ...from, pending: 'numbered' };
    const { items, partial } = listOf(from);
    const first = numberIn(argument(call, 1, 'start')) ?? 0;
    return list(
      items.map((item, at) => list([partial ? unknown() : number(first + at), item])),
      partial,
    );
  },
  map(call) {
    const [callee, ...rest] = call.args;
    const tuples = zip({ ...call, args: rest });
    const results = itemsOf(tuples).items.map((tuple) => call.invoke(callee ?? NONE, itemsOf(tuple).items));
    return list(results, itemsOf(tuples).partial);
  },
  dict({ args: [from], keywords, isOpen }) {
    const pairs = from?.kind === 'list' ? from.items.map((pair) => itemsOf(pair).items) : [];
    const entries = pairs.map(([key = NONE, value = NONE]): [string | number, Value] => [
      values.keyIn(key) ?? values.printed(key),
      value,
    ]);
    const isPartial = isOpen || (from !== undefined && itemsOf(from).partial);
    return values.dict([...(from?.kind === 'dict' ? from.entries : entries), ...keywords], isPartial);
  },
  slice(call) {
    const [start, stop] = (call.args.length === 1 ? [NONE, call.args[0]] : call.args).map((end) =>
      values.isGiven(end) ? end : undefined,
    );
    if (!isTime(start) && !isTime(stop))
      return rowNumbers(call, call.node, { start: amountOf(start), stop: amountOf(stop) });
    const [all, from] = [rowNumbers(call, call.node, {}), timeOf(start)];
    const cut = timeCut(
      siteAt(call, call.node),
      'index',
      from && { time: from, inclusive: true },
      stop && endOfSlice(stop),
    );
    return derived(all, { rows: narrowed(all.rows, cut) });
  },
  getattr(call) {
    const [owner, name, otherwise] = call.args;
    const found = owner && name?.kind === 'text' ? call.attribute(owner, name.value) : unknown();
    const isBlank = found.kind === 'external' || (found.kind === 'data' && !found.lead && !found.amount);
    return isBlank && isUsableDefault(name, otherwise) ? otherwise : found;
  },
  setattr({ args: [owner, name, value] }) {
    if (owner?.kind === 'instance' && name?.kind === 'text' && value) owner.attributes.set(name.value, value);
    return NONE;
  },
  isinstance({ args: [value, types] }) {
    const own = value && TYPE_NAMES[value.kind];
    const names = (types?.kind === 'list' ? types.items : [types]).map((type) =>
      type?.kind === 'external' ? type.path : '',
    );
    if (!own || (value.kind === 'list' && value.partial)) return unknown();
    // A match proves less: a list may be a tuple, and a number of either type.
    return names.some((name) => own.test(name)) ? unknown() : values.flag(false);
  },
  'hasattr callable type input': () => unknown(),
});
