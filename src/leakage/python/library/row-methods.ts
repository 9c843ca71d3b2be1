import { siteAt } from '../run';
import { columnOf, withoutColumns } from '../tables/columns';
import { bothMasks, compared, complement, cutBy, cutPlainly, cutsOfIndex, randomCut, timeCut } from '../tables/masks';
import { between, rowAt, type Span } from '../tables/positions';
import { select, sliced, strided } from '../tables/selection';
import { turnedAround, withUnknownLeads } from '../tables/shifts';
import { markPanel } from '../tables/stacking';
import { add, type Amount, constant, scale, ZERO } from '../values/amount';
import { asData, type Data, derived, leadOf, unknown, withDoubt } from '../values/data';
import { handleTail } from '../values/lead';
import { isPeriodName, isSymbolName, isTimeName } from '../values/names';
import { type Cut, plainCut, strideCut } from '../values/rows';
import { daysIn, timeOf } from '../values/time';
import { amountOf, list, namesIn, number, numberIn, text, textIn, truthOf, type Value } from '../values/value';
import { numbersOf } from './builtins';
import { argument, argumentNode, type Call, type Method } from './call';
import { isAcrossColumns } from './reductions';

/** The names of the columns that a method sorts or groups by. */
function keysOf(call: Call): string[] {
  const given = [...call.args, call.keywords.get('by'), call.keywords.get('level')];
  const items = given.flatMap((each) => (each?.kind === 'list' ? each.items : each ? [each] : []));
  return items.map((item) => (item.kind === 'data' ? item.name : textIn(item)) ?? '');
}

function ends(data: Data, call: Call, span: Span): Data {
  if (!data.pending) return between(call, call.node, data, span);
  const kept = { ...(data.pending === 'timestamps' ? data : withUnknownLeads(data)), pending: undefined };
  return cutPlainly(call, call.node, kept, 'unknown');
}

const masked = (data: Data, call: Call, masks: Data[]) =>
  cutBy(
    call,
    call.node,
    data,
    masks.flatMap((mask) => mask.selects ?? [plainCut('unknown', siteAt(call, call.node))]),
  );

const CONDITION = /^[\s(]*`?(\w+)`?\s*([<>=!]=?)\s*(?:@(\w+)|["']([^"']*)["']|(-?[\d.]+))[\s)]*$/;

/** `a <= x < b` as `x >= a` and `x < b`. */
function unchained(condition: string): string[] {
  const [, from, orEqual, column, rest] = /^([^<>]+)<(=?)([^<>]+)(<.+)$/.exec(condition) ?? [];
  return rest ? [`${column}>${orEqual}${from}`, column + rest] : [condition];
}

const query: Method = (data, call) => {
  const masks = (textIn(call.args.at(0)) ?? '')
    .split(/&| and /)
    .flatMap(unchained)
    .map((condition) => {
      const parts = CONDITION.exec(condition);
      if (!parts) return unknown();
      const [, column, operator, variable, quoted, digits] = parts;
      const other = variable ? call.scope.get(variable) : digits ? number(Number(digits)) : text(quoted);
      return compared(call, call.node, columnOf(data, column), operator, other ?? unknown());
    });
  return masked(data, call, masks);
};

const drop: Method = (data, call) => {
  const columns = argument(call, undefined, 'columns');
  if (columns) return withoutColumns(data, columns, argumentNode(call.node, undefined, 'columns'));
  const what = argument(call, 0, 'labels', 'index');
  if (data.rows.source.isPolars && call.args.length > 1)
    return call.args.reduce<Data>((rest, each) => withoutColumns(rest, each), data);
  if (isAcrossColumns(call, 1) || namesIn(what).names.length > 0) {
    return withoutColumns(data, what, argumentNode(call.node, 0, 'labels'));
  }
  const cuts = what?.kind === 'data' && what.isIndex ? cutsOfIndex(what, data) : [];
  return cuts.length > 0
    ? cutBy(call, call.node, data, complement(cuts, siteAt(call, call.node)))
    : cutPlainly(call, call.node, data, 'unknown');
};

const dropEmpty: Method = (data, call) => {
  const { names, complete } = namesIn(argument(call, undefined, 'subset') ?? call.args.at(0));
  const columns = complete ? names.map((name) => columnOf(data, name)) : [data, ...(data.columns?.values() ?? [])];
  for (const { lead } of columns) if (lead?.tail === 'empty') handleTail(lead);
  return derived(data);
};

const sort: Method = (data, call) => {
  const [key = data.name ?? 'index'] = keysOf(call);
  const ascending =
    truthOf(argument(call, undefined, 'ascending')) ?? !truthOf(argument(call, undefined, 'descending'));
  if (!isTimeName(key)) return derived(data);
  const rows = { ...data.rows, cuts: data.rows.cuts.filter((cut) => cut.kind !== 'shuffled') };
  return derived(data, { rows, reversed: ascending ? undefined : { reach: 0, bySorting: true } });
};

export const distinct: Method = (data, call) => {
  if (!isTimeName(data.name)) return data.columns ? derived(data) : { ...unknown(), name: data.name };
  const cut = plainCut(isPeriodName(data.name) ? 'filtered' : 'timestamps', siteAt(call, call.node), 'distinct');
  return { ...cutBy(call, call.node, data, [cut]), isIndex: true };
};

export const isIn: Method = (data, call) => {
  const isByTime = isTimeName(data.name) || data.isIndex === true;
  const selects = isByTime
    ? amongTimes(data, call.args.at(0) ?? unknown(), call)
    : [plainCut('filtered', siteAt(call, call.node))];
  return { ...unknown(data.rows), selects };
};

function amongTimes(data: Data, among: Value, call: Call): Cut[] {
  const site = siteAt(call, call.node);
  const during = (ends: (Amount | undefined)[]) => {
    const [from, to] = ends.map((time) => time && { time, inclusive: true });
    return timeCut(site, data.name ?? '', from, to);
  };
  const periods = numbersOf(among) ?? (among.kind === 'list' && !among.partial ? among.items : []);
  if (periods.length > 0) return [during([timeOf(periods[0]), timeOf(periods.at(-1))])];
  const index = asData(among);
  const cuts = cutsOfIndex(index, data);
  const last = cuts.at(-1);
  if (last?.kind === 'positions') {
    const asTimes = during([0, -1].map((at) => rowAt(call, call.node, index, constant(at)).amount));
    return [...cuts.slice(0, -1), { ...last, asTimes }];
  }
  // Unknown dates may be those of a purged fold, or one for each month.
  return (last ?? index.isIndex) ? cuts : [plainCut('unknown', site), strideCut(site)];
}

const comparison =
  (operator: string): Method =>
  (data, call) =>
    compared(call, call.node, data, operator, call.args.at(0) ?? unknown());

const sizeOf = (call: Call): Value => argument(call, 0, 'n') ?? number(5);

const head: Method = (data, call) =>
  ends(data, call, { stop: amountOf(sizeOf(call)), stopNode: argumentNode(call.node, 0, 'n') });

/** Methods that choose, order or group rows. */
export const ROW_METHODS: Record<string, Method> = {
  'head limit': head,
  tail: (data, call) => ends(data, call, { start: scale(amountOf(sizeOf(call)) ?? ZERO, -1) }),
  slice(data, call) {
    const [start, length] = [amountOf(argument(call, 0, 'offset')), amountOf(argument(call, 1, 'length'))];
    const stopNode = argumentNode(call.node, 1, 'length');
    return ends(data, call, { start, stop: start && length && add(start, length), stopNode });
  },
  truncate: (data, call) =>
    sliced(call, call.node, data, { start: argument(call, 0, 'before'), stop: argument(call, 1, 'after') }, true),
  skip: (data, call) => ends(data, call, { start: amountOf(sizeOf(call)) }),
  // A TensorFlow dataset takes a number of rows, and a table their positions.
  'take gather': (data, call) =>
    data.target
      ? head(data, call)
      : select(call, call.node, data, [{ node: call.node, value: call.args.at(0) ?? unknown() }], 'position'),
  gather_every: (data, call) => strided(call, call.node, data, sizeOf(call)),
  reverse: (data, call) => turnedAround(data, call.node),
  xs: (data, call) => cutPlainly(call, call.node, data, 'one-symbol'),
  'between_time at_time nlargest nsmallest': (data, call) => cutPlainly(call, call.node, data, 'filtered'),
  filter(data, call) {
    const masks = call.args
      .filter((each) => each.kind === 'data')
      .filter((each) => each.selects ?? data.rows.source.isPolars);
    return masks.length > 0 ? masked(data, call, masks) : withDoubt(data);
  },
  reindex(data, call) {
    const index = argument(call, 0, 'index');
    return index?.kind === 'data' ? cutBy(call, call.node, data, cutsOfIndex(index, data)) : withDoubt(data);
  },
  query,
  drop,
  intersection: (index) => index,
  align: (data, call) => list([data, call.args.at(0) ?? unknown()]),
  'dropna drop_nulls drop_nans': dropEmpty,
  sample(data, call) {
    const share = numberIn(argument(call, 1, 'frac', 'fraction'));
    const site = siteAt(call, call.node);
    // A sample is a split only if the rest is taken too, which makes the other side of this cut.
    return cutBy(call, call.node, data, [share === 1 ? plainCut('shuffled', site) : randomCut(site)]);
  },
  'sort_values sort_index sort': sort,
  'unique drop_duplicates': distinct,
  'groupby group_by partition_by'(data, call) {
    const keys = keysOf(call);
    if (keys.some(isSymbolName)) markPanel(data.rows);
    const isByTime = keys.length === 1 && isTimeName(keys[0]) && !isPeriodName(keys[0]);
    const others = keys.some(isTimeName) ? 'periods' : keys.some(isSymbolName) ? 'symbols' : 'groups';
    return derived(data, { pending: isByTime ? 'timestamps' : others });
  },
  over(data, call) {
    if (call.run.frame && keysOf(call).some(isSymbolName)) markPanel(call.run.frame.rows);
    return data;
  },
  'resample group_by_dynamic': (data) => derived(data, { pending: 'periods' }),
  asfreq(data, call) {
    const frequency = textIn(argument(call, 0, 'freq')) ?? '';
    // Labels that were made on shorter bars are thinned out.
    if (leadOf(data) && (daysIn(frequency) ?? 0) > 1) return strided(call, call.node, data, unknown());
    Object.assign(data.rows.source, { barDays: daysIn(frequency), hasWeekends: !/^1?B$/.test(frequency) });
    return derived(data);
  },
  'iterrows iter_rows': (data) => derived(data, { pending: 'numbered' }),
  'isin is_in': isIn,
  'between is_between'(data, call) {
    const [from, to] = ['>=', '<='].map((operator, at) =>
      compared(call, call.node, data, operator, call.args.at(at) ?? unknown()),
    );
    return bothMasks(siteAt(call, call.node), from, to, '&');
  },
  lt: comparison('<'),
  le: comparison('<='),
  gt: comparison('>'),
  ge: comparison('>='),
  eq: comparison('=='),
  ne: comparison('!='),
};
