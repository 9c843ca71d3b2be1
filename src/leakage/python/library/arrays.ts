import { siteAt } from '../run';
import { columnOf, renamedColumns, setColumn, sideBySide } from '../tables/columns';
import { complement, cutBy, cutPlainly, randomCut } from '../tables/masks';
import { between, rowNumbers } from '../tables/positions';
import { movedAhead, shifted, turnedAround } from '../tables/shifts';
import { stacked } from '../tables/stacking';
import { constantOf } from '../values/amount';
import { asData, combined, type Data, dataIn, derived, richest, unknown, withDoubt } from '../values/data';
import { join } from '../values/join';
import { narrowed, newRows, plainCut } from '../values/rows';
import { amountOf, dict, type Dict, list, namesIn, NONE, textIn, truthOf, type Value } from '../values/value';
import { extreme, range, rounding } from './builtins';
import { argument, type Call, dataArguments, type Handler, type Method } from './call';
import { itemsOf } from './containers';
import { isAcrossColumns, reduced, REDUCTIONS } from './reductions';
import { distinct, isIn } from './row-methods';
import { instanceOf } from './settings';
import { isEmptyTest, isFilledTest } from './table-methods';

/** A method of tables, as a function of its first argument. */
const asFunction =
  (method: Method): Handler =>
  (call) =>
    method(asData(call.args.at(0)), { ...call, args: call.args.slice(1) });

const partsOf = (value: Value | undefined) => (value?.kind === 'list' ? value.items.map(asData) : dataIn(value));

function beside(parts: Data[]): Data {
  return parts.length > 0 ? sideBySide(parts, richest(parts)) : unknown();
}

const concatenate: Handler = (call) => {
  const given = argument(call, 0, 'objs');
  if (isAcrossColumns(call, 1)) return given?.kind === 'dict' ? tableOf(given, call) : beside(partsOf(given));
  const { items, partial } = itemsOf(given);
  return stacked(call, call.node, dataIn(given), partial ? undefined : items.length);
};

function tableOf({ entries }: Dict, call: Call): Data {
  const table = { ...unknown(combined(dataIn(list([...entries.values()]))).rows), isClosed: true, columns: new Map() };
  for (const [name, value] of entries) {
    setColumn(table, `${name}`, asData(value));
    call.run.trace.column(`${name}`, asData(value));
  }
  return table;
}

/** Records that were appended on different paths, as one. */
function everyRecord(records: Value[]): Dict {
  const all = dict();
  for (const [key, value] of records.flatMap((record) => (record.kind === 'dict' ? [...record.entries] : []))) {
    all.entries.set(key, join(all.entries.get(key) ?? value, value));
  }
  return all;
}

const dataFrame: Handler = (call) => {
  const given = argument(call, 0, 'data');
  const record = given?.kind === 'list' ? given.items.at(-1) : given;
  if (record?.kind === 'dict') return tableOf(given?.kind === 'list' ? everyRecord(given.items) : record, call);
  if (!given) return { ...unknown(asData(argument(call, 1, 'index')).rows), isClosed: true, columns: new Map() };
  const { names, complete } = namesIn(argument(call, 2, 'columns'));
  if (record?.kind === 'list' && complete && record.items.length === names.length) {
    return tableOf(dict(names.map((name, at) => [name, record.items[at]])), call);
  }
  const data = asData(given);
  if (!complete) return derived(data);
  if (data.isClosed && data.columns?.size === names.length) return renamedColumns(data, (_, at) => names[at]);
  return names.length === 1 ? tableOf(dict([[names[0], data]]), call) : withDoubt(data);
};

const blank: Handler = (call) => unknown(dataIn(call.args.at(0)).find((each) => !each.amount)?.rows);

/** The row numbers where a mask holds. */
function whereTrue(call: Call): Data {
  const mask = asData(call.args.at(0));
  if (mask.reads) return derived(mask, { selects: undefined });
  const all = rowNumbers(call, call.node, {});
  return derived(all, {
    rows: narrowed(all.rows, ...(mask.selects ?? [plainCut('filtered', siteAt(call, call.node))])),
  });
}

/** A count stands for that many row numbers. */
function population(call: Call, value: Value | undefined): Data {
  const data = asData(value);
  const isCount = value?.kind === 'number' || data.amount !== undefined;
  return isCount ? rowNumbers(call, call.node, { stop: amountOf(value) }) : data;
}

const shuffledCopy = (call: Call, value: Value | undefined) =>
  cutPlainly(call, call.node, population(call, value), 'shuffled');

const draw: Handler = (call) =>
  cutBy(call, call.node, population(call, call.args.at(0)), [randomCut(siteAt(call, call.node))]);

/** The row numbers that a random draw left. Other rows may be left out in order to purge. */
const otherRows: Method = (all, call) => {
  const cut = asData(call.args.at(0)).rows.cuts.at(-1);
  const isDrawn = cut?.kind === 'fold' && cut.splitter.order === 'shuffled';
  return isDrawn
    ? cutBy(call, call.node, all, complement([cut], siteAt(call, call.node)))
    : cutPlainly(call, call.node, all, 'unknown');
};

const shuffleInPlace: Handler = (call) => {
  for (const data of dataIn(call.args.at(0))) Object.assign(data, shuffledCopy(call, data));
  return NONE;
};

const split: Handler = (call) => {
  const [data, at] = [asData(call.args.at(0)), call.args.at(1)];
  if (at?.kind !== 'list' || at.partial) return cutPlainly(call, call.node, data, 'unknown');
  const ends = [undefined, ...at.items.map(amountOf), undefined];
  return list(ends.slice(1).map((stop, each) => between(call, call.node, data, { start: ends[each], stop })));
};

const polarsColumn: Handler = (call) => {
  const table = call.run.frame ?? unknown(newRows({ origin: 'expression', isPolars: true }));
  const name = textIn(call.args.at(0));
  return name === undefined ? unknown(table.rows) : columnOf(table, name);
};

const reduction = (name: string): [string, Handler] => [
  `numpy.${name}`,
  (call) => {
    const [given] = call.args;
    if (given?.kind !== 'list') return reduced(asData(given), call, name);
    return (name === 'max' || name === 'min') && dataIn(given).length === 0
      ? extreme(name === 'max' ? 1 : -1)(call)
      : combined(dataIn(given));
  },
];

/** Functions of numpy, pandas and polars. Those that work value by value need no entry. */
export const ARRAY_FUNCTIONS: Record<string, Handler> = {
  ...Object.fromEntries(REDUCTIONS.split(' ').map(reduction)),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  'numpy.round numpy.int32 numpy.int64': rounding(Math.round),
  'arange trange prange RangeIndex': range,
  'array asarray Series tensor Index': (call) => {
    const given = argument(call, 0, 'data');
    if (given?.kind === 'list' && given.items.length > 0 && dataIn(given).length === 0) return given;
    const data = dataIn(given).length > 0 ? asData(given) : unknown(asData(argument(call, undefined, 'index')).rows);
    return { ...data, name: textIn(argument(call, undefined, 'name')) ?? data.name };
  },
  'zeros ones empty full zeros_like ones_like empty_like full_like': blank,
  'DataFrame from_dict from_records': dataFrame,
  'concat concatenate cat vstack': concatenate,
  'numpy.append': (call) => stacked(call, call.node, dataIn(...call.args), undefined),
  'column_stack hstack': (call) => beside(partsOf(call.args.at(0))),
  'pandas.merge merge_asof': (call) => beside(call.args.slice(0, 2).map(asData)),
  'numpy.where': (call) => (call.args.length === 1 ? list([whereTrue(call)]) : combined(dataArguments(call))),
  'numpy.nonzero': (call) => list([whereTrue(call)]),
  flatnonzero: whereTrue,
  'numpy.roll ndimage.shift': asFunction((data, call) => shifted(data, argument(call, 0, 'shift') ?? NONE, call.node)),
  sliding_window_view: asFunction((data, call) => {
    // Only windows that start on the next row are surely of the future.
    const [cut, length] = [data.rows.cuts.at(-1), argument(call, 0, 'window_shape')];
    const isAhead = cut?.kind === 'positions' && constantOf(cut.start) === 1 && length?.kind === 'number';
    return withDoubt(isAhead ? movedAhead(data, length.value, call.node, length) : data);
  }),
  'flip flipud': asFunction((data, call) => turnedAround(data, call.node)),
  'numpy.split array_split': split,
  'delete intersect1d': asFunction((data, call) => cutPlainly(call, call.node, data, 'unknown')),
  setdiff1d: asFunction(otherRows),
  'random.sample': draw,
  choice: (call) =>
    truthOf(argument(call, 2, 'replace')) === false
      ? draw(call)
      : cutPlainly(call, call.node, asData(call.args.at(0)), 'unknown'),
  unique: (call) =>
    call.keywords.has('return_inverse') ? list([unknown(), asData(call.args.at(0))]) : asFunction(distinct)(call),
  'isin in1d': asFunction(isIn),
  'isna isnull isnan': asFunction(isEmptyTest),
  'notna notnull isfinite': asFunction(isFilledTest),
  'searchsorted linspace bincount date_range bdate_range compute_class_weight': () => unknown(),
  permutation: (call) => shuffledCopy(call, call.args.at(0)),
  randperm: (call) => shuffledCopy(call, call.args.at(0)),
  'random.shuffle': shuffleInPlace,
  'sklearn.shuffle'(call) {
    const cut = plainCut('shuffled', siteAt(call, call.node));
    const all = call.args.map((each) => cutBy(call, call.node, asData(each), [cut]));
    return all.length === 1 ? all[0] : list(all);
  },
  'random.rand random.random random.uniform': () => unknown(newRows({ origin: 'random' })),
  'torch.Subset': asFunction((data, call) => cutBy(call, call.node, data, asData(call.args.at(0)).rows.cuts)),
  FixedForwardWindowIndexer: (call) => instanceOf(call.keywords),
  'polars.col': polarsColumn,
  'polars.exclude polars.all': ({ run }) => unknown(run.frame?.rows),
};
