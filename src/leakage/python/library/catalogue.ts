import { cutPlainly } from '../tables/masks';
import { asData, combined, type Data, derived, leadOf, richest, unknown, withDoubt } from '../values/data';
import { isPurgeName } from '../values/names';
import { newRows } from '../values/rows';
import { NONE, truthOf, type Value } from '../values/value';
import { ARRAY_FUNCTIONS } from './arrays';
import { BUILTINS, product } from './builtins';
import { byName, type Call, dataArguments, first, type Handler } from './call';
import { DICT_METHODS, LIST_METHODS, TEXT_METHODS } from './containers';
import { DATE_FUNCTIONS } from './dates';
import { LABEL_FUNCTIONS } from './labelers';
import { LOADERS } from './loaders';
import { MODEL_FUNCTIONS, MODEL_METHODS, scoreAgainst } from './models';
import { QLIB_CLASSES } from './qlib';
import { parserMethod, SETTINGS_FUNCTIONS } from './settings';
import { foldsOf, HOLD_OUTS, splitterFrom } from './splitters';
import { TABLE_METHODS } from './table-methods';

/** Packages that are never looked for in the workspace, and whose functions hold no surprises. */
export const KNOWN_PACKAGES = new Set(
  (
    'numpy pandas polars scipy sklearn cuml dask_ml imblearn xgboost lightgbm catboost statsmodels torch tensorflow ' +
    'keras numba skopt optuna optuna_integration sklearn_pandas skfolio sktime tscv mlxtend mlfinlab mlfinpy alphalens vectorbt talib ' +
    'matplotlib seaborn plotly joblib tqdm math random datetime dateutil os sys io pathlib json yaml toml tomllib tomli ' +
    'omegaconf argparse click typer dataclasses pydantic attr attrs typing types collections itertools functools copy ' +
    'logging warnings time re easydict munch box decimal streamlit pycaret qlib'
  ).split(' '),
);

/** What these names mean in a snippet that lacks its imports. */
export const USUAL_ALIASES = new Map(
  Object.entries({ np: 'numpy', pd: 'pandas', pl: 'polars', xgb: 'xgboost', lgb: 'lightgbm', sm: 'statsmodels' }),
);

/** By `package.name`, `module.name` or the name alone, in that order. */
const FUNCTIONS = byName<Handler>({
  ...ARRAY_FUNCTIONS,
  ...DATE_FUNCTIONS,
  ...SETTINGS_FUNCTIONS,
  ...LOADERS,
  ...LABEL_FUNCTIONS,
  ...QLIB_CLASSES,
  ...HOLD_OUTS,
  ...MODEL_FUNCTIONS,
  'itertools.product': product,
  'tqdm delayed DataLoader clone': first,
  'copy.copy deepcopy': ({ args: [value] }) => (value?.kind === 'data' ? derived(value) : value),
  'functools.partial': ({ args: [callee, ...args], keywords }) =>
    callee?.kind === 'function'
      ? { ...callee, bound: { args: [...(callee.bound?.args ?? []), ...args], keywords } }
      : undefined,
});

export function callExternal(path: string, call: Call): Value {
  const name = path.slice(path.lastIndexOf('.') + 1);
  const root = path.slice(0, (path + '.').indexOf('.'));
  const [subject] = call.args;
  if (root === 'str' && name !== path && subject?.kind === 'text')
    return callMethod(subject, name, { ...call, args: call.args.slice(1) });
  const isKnown = KNOWN_PACKAGES.has(root);
  const handler =
    name === path ? (BUILTINS.get(name) ?? FUNCTIONS.get(name)) : isKnown ? handlerOf(path, root, name) : undefined;
  const result = splitterFrom(path, call) ?? handler?.(call);
  return result ?? (isKnown ? valueByValue(dataArguments(call)) : callUnknown(name, call));
}

function handlerOf(path: string, root: string, name: string): Handler | undefined {
  if (path.startsWith('sklearn.datasets.')) return () => unknown(newRows({ origin: 'timeless' }));
  if (path.startsWith('sklearn.metrics.')) return scoreAgainst;
  const inModule = path.slice(path.lastIndexOf('.', path.length - name.length - 2) + 1);
  return FUNCTIONS.get(`${root}.${name}`) ?? FUNCTIONS.get(inModule) ?? FUNCTIONS.get(name);
}

export function callMethod(receiver: Value, name: string, call: Call): Value {
  switch (receiver.kind) {
    case 'list':
      return LIST_METHODS.get(name)?.(receiver, call) ?? callOnData(asData(receiver), name, call);
    case 'dict':
      return DICT_METHODS.get(name)?.(receiver, call) ?? unknown();
    case 'text':
      return TEXT_METHODS.get(name)?.(receiver, call) ?? unknown();
    case 'external':
      // What comes from a module that was not found may be a config, a model or a table.
      return KNOWN_PACKAGES.has(receiver.path.split('.')[0]) || !isObjectsMethod(name, call)
        ? callExternal(`${receiver.path}.${name}`, call)
        : callOnData(asData(receiver), name, call);
    case 'splitter':
      return name === 'split' ? foldsOf(receiver, call) : unknown();
    case 'instance':
      return (receiver.type ? undefined : parserMethod(receiver, name, call)) ?? callOnData(unknown(), name, call);
    default:
      return callOnData(asData(receiver), name, call);
  }
}

const isObjectsMethod = (name: string, call: Call) =>
  name === 'submit' ||
  MODEL_METHODS.has(name) ||
  (TABLE_METHODS.has(name) && dataArguments(call).every((each) => each.amount));

function callOnData(data: Data, name: string, call: Call): Value {
  if (name === 'shuffle' && data.target) return cutPlainly(call, call.node, data, 'shuffled');
  // A generator of random numbers has the same methods as the module.
  if (name === 'permutation' || name === 'shuffle' || name === 'choice')
    return callExternal(`numpy.random.${name}`, call);
  if (name === 'submit' && call.args.length > 0) return call.invoke(call.args[0], call.args.slice(1), call.keywords);
  const method = MODEL_METHODS.get(name) ?? TABLE_METHODS.get(name);
  const result = method?.(data, call) ?? callUnknown(name, call, data);
  if (result.kind !== 'data' || !truthOf(call.keywords.get('inplace'))) return result;
  Object.assign(data, result);
  return NONE;
}

const valueByValue = (parts: Data[]) => (parts.length === 1 ? derived(parts[0]) : combined(parts));

/** Code that cannot be followed mostly returns its table, changed in some way. Its name may say that it purges. */
export function callUnknown(name: string, call: Call, receiver?: Data): Data {
  const parts = [...(receiver ? [receiver] : []), ...dataArguments(call)];
  if (parts.length === 0) return unknown();
  const table = richest(parts);
  // What is made of one value of a loop, such as a date, is a new table and no row of the old one.
  if (table.reads && parts.every((part) => !part.reads?.windowStart && !leadOf(part)) && parts.length === 1)
    return unknown();
  const { columns, isClosed, target } = table;
  const result = withDoubt({ ...combined([table, ...parts]), columns, isClosed, target });
  const mayPurge = isPurgeName(name) || [...call.keywords.keys()].some(isPurgeName) || /split/i.test(name);
  return mayPurge ? cutPlainly(call, call.node, result, 'unknown') : result;
}
