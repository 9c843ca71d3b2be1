import { siteAt } from '../run';
import { textOf } from '../syntax/node';
import { columnOf } from '../tables/columns';
import { cutPlainly } from '../tables/masks';
import { asData, type Data, dataIn, derived, leadOf, unknown } from '../values/data';
import { foldCut, narrowed, newRows, type Remedy, type Splitter } from '../values/rows';
import { list, type List, number, numberIn, textIn, truthOf, type Value } from '../values/value';
import { argument, byName, type Call, type Handler } from './call';

interface Api {
  /** The packages that have it. A class of the same name from elsewhere may do anything. */
  from?: RegExp;
  order: Splitter['order'];
  /** The parameters that set the gap. All must reach the horizon. Positions count from 0. */
  gap?: { name: string; position?: number }[];
  /** By how much the parameter exceeds the rows skipped. */
  extra?: number;
  countsTimestamps?: boolean;
}

const SKLEARN = /^(sklearn|cuml|dask_ml)\.|^\w+$/;
const SKTIME = { from: /^(sktime|aeon)\./, order: 'ordered', extra: 1 } as const;

/** Splitters that purge by each label's own end, such as mlfinlab's, are absent: they cannot leak. */
const SPLITTERS = byName<Api>({
  TimeSeriesSplit: { from: SKLEARN, order: 'ordered', gap: [{ name: 'gap' }] },
  'KFold StratifiedKFold GroupKFold StratifiedGroupKFold LeaveOneOut LeavePOut': { from: SKLEARN, order: 'folds' },
  'RepeatedKFold RepeatedStratifiedKFold ShuffleSplit StratifiedShuffleSplit': { from: SKLEARN, order: 'shuffled' },
  GroupShuffleSplit: { from: SKLEARN, order: 'shuffled' },
  WalkForward: { from: /^skfolio\./, order: 'ordered', gap: [{ name: 'purged_size', position: 7 }] },
  CombinatorialPurgedCV: { from: /^skfolio\./, order: 'ordered', gap: [{ name: 'purged_size', position: 2 }] },
  'GapKFold GapLeavePOut': {
    order: 'ordered',
    gap: [
      { name: 'gap_before', position: 1 },
      { name: 'gap_after', position: 2 },
    ],
  },
  GapWalkForward: { order: 'ordered', gap: [{ name: 'gap_size', position: 3 }] },
  GapRollForward: { order: 'ordered', gap: [{ name: 'gap_size' }] },
  'ExpandingWindowSplitter SlidingWindowSplitter SingleWindowSplitter': {
    ...SKTIME,
    gap: [{ name: 'fh', position: 0 }],
  },
  CutoffSplitter: { ...SKTIME, gap: [{ name: 'fh', position: 1 }] },
  GroupTimeSeriesSplit: {
    from: /^mlxtend\./,
    order: 'ordered',
    gap: [{ name: 'gap_size', position: 3 }],
    countsTimestamps: true,
  },
});

/** Classes that are pasted into projects. They are known by name, where the call gives this parameter. */
const PASTED = byName<Api>({
  PurgedGroupTimeSeriesSplit: { order: 'ordered', gap: [{ name: 'group_gap' }], countsTimestamps: true },
  MultipleTimeSeriesCV: { order: 'ordered', gap: [{ name: 'lookahead' }], extra: 1, countsTimestamps: true },
});

export function newSplitter(call: Call, facts: Omit<Splitter, 'kind' | 'site'>): Splitter {
  const splitter: Splitter = { kind: 'splitter', site: siteAt(call, call.node), ...facts };
  call.run.trace.splitters.push(splitter);
  return splitter;
}

/** The splitter that calling `path` makes, if it makes one. */
export function splitterFrom(path: string, call: Call, isUsersClass = false): Splitter | undefined {
  const name = path.slice(path.lastIndexOf('.') + 1);
  const pasted = PASTED.get(name);
  const isPasted = pasted?.gap?.every((parameter) => call.keywords.has(parameter.name));
  const api = isPasted ? pasted : isUsersClass ? undefined : SPLITTERS.get(name);
  if (!api || api.from?.test(path) === false) return undefined;

  const { gap: parameters, extra = 0, countsTimestamps } = api;
  const gaps = parameters?.map(({ name, position }) => {
    const given = argument(call, position, name) ?? (call.isOpen ? undefined : number(extra));
    return Math.min(...(given?.kind === 'list' ? given.items : [given]).map((each) => (numberIn(each) ?? NaN) - extra));
  });
  const gap = Math.min(...(gaps ?? [0]));
  const remedy: Remedy = parameters ? { kind: 'set-gap', parameters, extra } : { kind: 'replace-call' };
  return newSplitter(call, {
    name,
    order: api.order === 'folds' && truthOf(argument(call, 1, 'shuffle')) ? 'shuffled' : api.order,
    gap: gap >= 0 ? gap : undefined,
    countsTimestamps,
    // A forecast horizon says what is predicted, so it is not ours to change.
    remedy: parameters?.[0].name === 'fh' ? undefined : remedy,
  });
}

/** The training and the test part of `data`. `use` tells apart the times that one splitter is used. */
export function partsOf(splitter: Splitter, data: Data, use?: string): Data[] {
  const sides = ['train', 'test'] as const;
  return sides.map((side) => derived(data, { rows: narrowed(data.rows, foldCut(splitter, side, use)) }));
}

/** `splitter.split(X, y)`: one pair of row numbers, which stands for every fold. */
export function foldsOf(splitter: Splitter, call: Call): List {
  const [features, labels] = [argument(call, 0, 'X'), argument(call, 1, 'y')];
  splitter.isUsed = true;
  const given = asData(labels ?? features);
  const use = ` ${siteAt(call, call.node).moment}`;
  // Times and row numbers say nothing of the labels, and nor do features alone.
  if (labels ?? (given.columns && leadOf(given))) {
    call.run.trace.train(labels ? 'labels' : 'part', partsOf(splitter, given, use)[0], siteAt(call, call.node), {
      isOffered: true,
    });
  }
  const rowNumbers = { ...unknown(newRows({ origin: 'counter' })), isIndex: true };
  return list([list(partsOf(splitter, rowNumbers, use))], true);
}

/** Splits each argument once, as `train_test_split` does. */
function holdOut(call: Call, facts: Omit<Splitter, 'kind' | 'site'>): Value {
  const splitter = newSplitter(call, facts);
  const parts = call.args.map((each) => partsOf(splitter, asData(each)));
  const labels = parts.at(Math.min(1, parts.length - 1))?.[0];
  const features = parts.length > 1 ? parts[0][0] : undefined;
  if (labels) call.run.trace.train(features ? 'labels' : 'part', labels, splitter.site, { features });
  return list(parts.flat());
}

export const HOLD_OUTS: Record<string, Handler> = {
  train_test_split(call) {
    // With its test side thrown away, it only draws a sample.
    const outputs = call.node.parent?.type === 'assignment' ? call.node.parent.children[0].children : [];
    if (outputs.length > 1 && outputs.every((each, at) => at % 2 === 0 || textOf(each) === '_')) {
      return list(call.args.flatMap((each) => [cutPlainly(call, call.node, asData(each), 'unknown'), unknown()]));
    }
    const given = call.keywords.get('shuffle');
    const shuffles = given ? truthOf(given) : call.isOpen ? undefined : true;
    const order = shuffles ? 'shuffled' : 'ordered';
    // Whichever way an unknown flag falls, there is no gap.
    return holdOut(call, { name: 'train_test_split', order, gap: 0, remedy: { kind: 'trim-outputs' } });
  },
  gap_train_test_split(call) {
    const gap = numberIn(argument(call, undefined, 'gap_size') ?? number(0));
    const remedy: Remedy = { kind: 'set-gap', parameters: [{ name: 'gap_size' }], extra: 0 };
    const rows = Number.isInteger(gap) ? gap : undefined;
    return holdOut(call, { name: 'gap_train_test_split', order: 'ordered', gap: rows, remedy });
  },
  temporal_train_test_split(call) {
    const gap = argument(call, 4, 'fh') ? undefined : 0;
    const args = call.args.filter((each) => dataIn(each).length > 0);
    const splitter = newSplitter(call, { name: 'temporal_train_test_split', order: 'ordered', gap });
    return list(args.flatMap((each) => partsOf(splitter, asData(each))));
  },
  'pycaret.setup'(call) {
    const [table, target] = [asData(argument(call, 0, 'data')), textIn(argument(call, undefined, 'target'))];
    if (!target || argument(call, undefined, 'test_data') || argument(call, undefined, 'fh')) return unknown();
    const order = truthOf(argument(call, undefined, 'data_split_shuffle')) === false ? 'ordered' : 'shuffled';
    return holdOut({ ...call, args: [table, columnOf(table, target)] }, { name: 'setup', order, gap: 0 });
  },
  random_split: (call) =>
    holdOut({ ...call, args: call.args.slice(0, 1) }, { name: 'random_split', order: 'shuffled', gap: 0 }),
};
