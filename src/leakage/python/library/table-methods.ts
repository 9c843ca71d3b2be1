import { siteAt } from '../run';
import { textOf } from '../syntax/node';
import {
  chosenColumns,
  columnNames,
  columnOf,
  renamedColumns,
  setColumn,
  sideBySide,
  withoutColumns,
} from '../tables/columns';
import { collected, withCounter } from '../tables/loop-outputs';
import { rowAt } from '../tables/positions';
import { movedAhead, readingBack, shifted, withUnknownLeads } from '../tables/shifts';
import { stacked } from '../tables/stacking';
import { symbol, WIDTH } from '../values/amount';
import {
  asData,
  combined,
  type Data,
  dataIn,
  derived,
  fromAmount,
  leadOf,
  summed,
  testedWindow,
  unknown,
  withDoubt,
  withLeads,
} from '../values/data';
import { handleTail } from '../values/lead';
import { isPriceName } from '../values/names';
import { plainCut } from '../values/rows';
import { list, namesIn, NONE, number, printed, text, textIn, truthOf, type Value } from '../values/value';
import { measured } from './builtins';
import { argument, byName, type Call, dataArguments, type Method } from './call';
import { saveTable } from './loaders';
import { isAcrossColumns, reduced, REDUCTIONS } from './reductions';
import { ROW_METHODS } from './row-methods';
import { isUsableDefault } from './settings';

const SAME_DATA = new Set(['values', 'T', 'dt', 'str', 'iloc', 'loc', 'at', 'iat', 'ix', 'array', 'flat']);

export function tableAttribute(data: Data, name: string): Value {
  // Only a column has the accessor `dt`. In a table it is a column's name.
  if (SAME_DATA.has(name) && !(name === 'dt' && data.columns)) return data;
  if (name === 'shape') return list([measured(data), fromAmount(symbol(WIDTH))]);
  if (name === 'height' || name === 'size') return measured(data);
  if (name === 'columns') return columnNames(data);
  if (name === 'index')
    return { ...unknown(data.rows, `${data.id}.index`), name, isIndex: true, reads: testedWindow(data) };
  if ((name === 'name' || name === 'Index') && data.reads?.firstRow) return { ...unknown(), amount: data.reads.last };
  if (name === 'name' && data.lead && data.name && !isPriceName(data.name)) return text(data.name);
  if (name === 'list' || name === 'arr') return derived(data, { pending: 'window' });
  return name === 'empty' ? { ...unknown(), reads: data.reads?.firstRow && summed(data.reads) } : columnOf(data, name);
}

/** A shift within each day does not leave that day. */
function inGroups(grouped: Data, result: Data): Data {
  const isNew = (grouped.pending === 'timestamps' || grouped.pending === 'periods') && !leadOf(grouped);
  return isNew ? withLeads(result, (lead) => lead && { ...lead, staysInPeriod: true }) : result;
}

const shift: Method = (given, call) => {
  const data = derived(given, { pending: undefined });
  const moved = inGroups(given, shifted(data, argument(call, 0, 'periods', 'n') ?? number(1), call.node));
  if (argument(call, undefined, 'freq')) return withUnknownLeads(moved);
  return argument(call, undefined, 'fill_value') ? withFilledTail(moved) : moved;
};

/** A change over `periods` rows reads its own row, and a later one if `periods` is below 0. */
const change: Method = (data, call) => {
  const periods = argument(call, 0, 'periods', 'n');
  const isBackward = !periods || (periods.kind === 'number' && periods.value >= 0);
  const moved = isBackward ? undefined : shift(data, call);
  return moved?.kind === 'data' && leadOf(moved) ? moved : derived(data, { pending: undefined, isIndex: false });
};

const withFilledTail = (data: Data) =>
  withLeads(data, (lead) => (lead?.tail === 'empty' ? { ...lead, tail: undefined } : lead));

function overWindow(data: Data, call: Call): Data {
  const window = argument(call, 0, 'window', 'window_size');
  const ahead = window?.kind === 'instance' ? window.attributes.get('window_size') : undefined;
  if (ahead)
    return ahead.kind === 'number'
      ? movedAhead(data, ahead.value - 1, call.node, ahead)
      : movedAhead(data, null, call.node);
  if (window?.kind !== 'number') return derived(data);
  const isCentred = truthOf(argument(call, undefined, 'center'));
  return isCentred
    ? movedAhead(data, Math.floor((window.value - 1) / 2), call.node)
    : readingBack(data, window.value - 1, window);
}

/** `apply` and its kin. A row, a group or a value looks ahead just as the whole does, so the function gets the whole. */
const applied: Method = (data, call) => {
  const [callee, ...rest] = call.args;
  if (textIn(callee) === 'shift') return shift(data, { ...call, args: rest });
  const whole = derived(data, { pending: undefined });
  if (callee?.kind !== 'function' || data.pending === 'window') return whole;
  const keywords = new Map([...call.keywords].filter(([name]) => !/^(axis|args|raw|include_groups)$/.test(name)));
  const extra = call.keywords.get('args');
  const apply = (to: Data) =>
    call.invoke(callee, [to, ...rest, ...(extra?.kind === 'list' ? extra.items : [])], keywords);
  // Through `row.name` it can read other rows, as a loop does.
  const result =
    isAcrossColumns(call) && /\.name\b/.test(textOf(callee.node))
      ? withCounter(call.run, {}, (row) => collected(call.run, apply(rowAt(call, call.node, whole, row))))
      : apply(whole);
  const [made] = dataIn(result);
  const isSameRows = made?.rows.source === data.rows.source;
  return inGroups(data, isSameRows ? asData(result) : { ...unknown(data.rows), lead: made?.lead ?? whole.lead });
};

function assigned(table: Data, call: Call, columns: Iterable<[string, Value]>): Data {
  const result = derived(table);
  for (const [name, given] of columns) {
    const column = asData(given.kind === 'function' ? call.invoke(given, [result]) : given);
    setColumn(result, name, column);
    call.run.trace.column(name, column);
  }
  return result;
}

/** The columns that polars expressions make, by the names that they will have. */
function expressionsOf(table: Data, call: Call): [string, Value][] {
  const items = call.args.flatMap((each) => (each.kind === 'list' ? each.items : [each]));
  const named = items.flatMap((item): [string, Value][] => {
    if (item.kind === 'text') return [[item.value, columnOf(table, item.value)]];
    return item.kind === 'data' && item.name ? [[item.name, item]] : [];
  });
  return [...named, ...call.keywords];
}

export const isEmptyTest = (data: Data, call: Call): Data => {
  // Counting the gaps in a whole table deals with none of them.
  if (data.lead?.tail === 'empty' || data.isClosed) handleTail(leadOf(data));
  return { ...unknown(data.rows), reads: testedWindow(data), selects: [plainCut('filtered', siteAt(call, call.node))] };
};

/** Keeping the rows that have a label takes off only the last ones, as `dropna` does. */
export const isFilledTest = (data: Data, call: Call): Data => {
  const mask = isEmptyTest(data, call);
  return data.lead?.tail === 'empty' ? { ...mask, selects: [] } : mask;
};

const named: Method = (data, call) => {
  const mapping = argument(call, 0, 'columns', 'name', 'mapping');
  if (mapping?.kind === 'text') return derived(data, { name: mapping.value });
  if (mapping?.kind === 'dict') return renamedColumns(data, (name) => textIn(mapping.entries.get(name)));
  if (mapping?.kind === 'function' || mapping?.kind === 'external') {
    const renamed = (name: string) => textIn(call.invoke(mapping, [text(name)]));
    return withDoubt(renamedColumns(data, renamed));
  }
  return mapping ? withDoubt(data) : derived(data);
};

const asTable: Method = (data, call) => {
  const name = textIn(argument(call, 0, 'name'));
  return name && !data.columns
    ? assigned({ ...unknown(data.rows), isClosed: true }, call, [[name, data]])
    : derived(data);
};

export const TABLE_METHODS = byName<Method>({
  ...ROW_METHODS,
  ...Object.fromEntries(REDUCTIONS.split(' ').map((name): [string, Method] => [name, reduce(name)])),
  shift,
  'pct_change diff': change,
  rolling: (data, call) => ({ ...overWindow(data, call), pending: 'window' }),
  'rolling_max rolling_min rolling_sum rolling_mean rolling_std': overWindow,
  'ewm expanding': (data) => derived(data, { pending: 'window' }),
  'apply map applymap pipe map_elements map_groups progress_apply': applied,
  transform: (data, call) =>
    call.args.at(0)?.kind === 'data' || dataIn(call.args.at(0)).length > 0
      ? derived(asData(call.args[0]))
      : applied(data, call),
  'fillna ffill bfill fill_null fill_nan interpolate': (data) => ({ ...withFilledTail(data), pending: undefined }),
  'isna isnull is_null is_nan': isEmptyTest,
  'notna notnull is_not_null is_not_nan is_finite': isFilledTest,
  ['copy clone astype cast to_numpy numpy to_list tolist reshape ravel flatten squeeze unsqueeze view float long to cpu ' +
  'detach item replace clip round abs select_dtypes lazy collect to_series tz_localize tz_convert ' +
  'normalize date strftime to_pydatetime itertuples to_pandas infer_objects']: (data) => ({
    ...data,
    pending: undefined,
  }),
  'add sub subtract mul multiply div divide truediv pow where mask then otherwise when rank cumsum cumprod log exp': (
    data,
    call,
  ) => combined([data, ...dataArguments(call)]),
  get_level_values: (index, call) => derived(index, { name: textIn(call.args.at(0)) ?? index.name }),
  'weekday day_name': (data) => derived(data, { name: 'weekday' }),
  to_period: (data) => derived(data, { name: 'period' }),
  'rename alias': named,
  'to_frame reset_index': (data, call) =>
    asTable(data, { ...call, args: call.args.filter((each) => each.kind === 'text') }),
  set_index: (data, call) =>
    data.columns ? withoutColumns(data, list(namesIn(call.args.at(0)).names.map(text))) : derived(data),
  melt(table, call) {
    const name = textIn(argument(call, undefined, 'value_name')) ?? 'value';
    // Each column becomes a run of rows, so that row numbers no longer count bars.
    return assigned(unknown(), call, [[name, { ...unknown(), lead: table.lead }]]);
  },
  assign: (table, call) => assigned(table, call, call.keywords),
  with_columns: (table, call) => assigned(table, call, expressionsOf(table, call)),
  select: (table, call) => assigned(chosenColumns(table, list([])), call, expressionsOf(table, call)),
  insert(table, call) {
    Object.assign(table, assigned(table, call, [[printed(call.args.at(1) ?? NONE), call.args.at(2) ?? NONE]]));
    return NONE;
  },
  pop(table, call) {
    const column = columnOf(table, printed(call.args.at(0) ?? NONE));
    Object.assign(table, withoutColumns(table, call.args.at(0)));
    return column;
  },
  'get get_column'(table, { args: [key, otherwise] }) {
    const isColumn = key?.kind === 'text' && table.columns?.has(key.value);
    const hasDefault = isUsableDefault(key, otherwise);
    return otherwise && hasDefault && !isColumn ? otherwise : columnOf(table, printed(key ?? NONE));
  },
  'join merge hstack join_asof': (table, call) =>
    sideBySide([table, ...dataIn(argument(call, 0, 'right', 'other'))], table),
  'append vstack': (table, call) => stacked(call, call.node, [table, ...dataIn(call.args.at(0))], undefined),
  get_loc: (_, { args: [label] }) => ({ ...unknown(), amount: label?.kind === 'data' ? label.reads?.last : undefined }),
  'to_csv to_parquet to_pickle to_feather to_excel write_csv write_parquet': saveTable,
  'searchsorted to_dict plot hist info': () => unknown(),
});

function reduce(name: string): Method {
  return (data, call) =>
    data.selects && !data.reads && !data.lead && call.keywords.has('axis') ? data : reduced(data, call, name);
}

/** Methods whose arguments are polars expressions on the receiver. */
export const TAKES_EXPRESSIONS = new Set(['with_columns', 'select', 'filter']);
