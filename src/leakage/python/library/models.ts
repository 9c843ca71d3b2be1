import { siteAt } from '../run';
import { textOf } from '../syntax/node';
import { asColumn } from '../tables/columns';
import { cutBy, cutsOfIndex } from '../tables/masks';
import { between } from '../tables/positions';
import type { Testing } from '../trace';
import { freshName } from '../values/amount';
import { asData, type Data, dataIn, derived, unknown } from '../values/data';
import type { Splitter } from '../values/rows';
import { amountOf, flag, list, numberIn, truthOf, type Value } from '../values/value';
import { argument, byName, type Call, type Handler, type Method } from './call';
import { itemsOf } from './containers';
import { newSplitter, partsOf } from './splitters';

/** The labels of `fit(X, y)`, or those that a dataset carries. */
function labelsOf(features: Value | undefined, labels: Value | undefined): Data | undefined {
  if (dataIn(labels).length > 0) return asData(labels);
  return dataIn(features).find((each) => each.target);
}

function train(call: Call, features: Value | undefined, given: Value | undefined, folds?: Value): void {
  const labels = labelsOf(features, given);
  if (!labels) return;
  const { trace } = call.run;
  const site = siteAt(call, call.node);
  const inputs = asData(features);
  trace.train('fit', labels, site, { features: inputs });
  if (folds?.kind === 'splitter') {
    trace.train('fit', partsOf(folds, labels, freshName())[0], site);
    return;
  }
  const split = folds?.kind === 'instance' ? call.invoke(call.attribute(folds, 'split'), [inputs, labels]) : folds;
  for (const pair of split?.kind === 'list' ? split.items : []) {
    const [training, testing] = dataIn(pair).map((index) =>
      index.isIndex ? cutBy(call, call.node, labels, cutsOfIndex(index, labels)) : undefined,
    );
    if (training) trace.train('fit', training, site);
    trace.test(testing, 'score');
  }
}

/** What scikit-learn makes of a `cv` argument: a number, or none, means K-fold. */
function foldsOf(call: Call, name: string, hasDefault: boolean): Value | undefined {
  const given = argument(call, undefined, 'cv');
  if (given ? given.kind !== 'number' : call.isOpen || !hasDefault) return given;
  return newSplitter(call, {
    name: given ? `the K-fold of cv=${numberIn(given)}` : `the default K-fold of ${name}`,
    order: 'folds',
    gap: 0,
    remedy: { kind: 'pass-splitter', parameter: 'cv' },
  });
}

const scorer = (name: string): [string, Handler] => [
  name,
  (call) => {
    const folds = foldsOf(call, name, true);
    if (name === 'cross_val_predict') call.run.trace.needsEveryRow.add(folds);
    train(call, argument(call, 1, 'X'), argument(call, 2, 'y'), folds);
    return unknown();
  },
];

const search =
  (hasDefault: boolean) =>
  (name: string): [string, Handler] => [
    name,
    (call) => {
      const isFitted = textOf(call.node).includes('FrozenEstimator');
      return { ...unknown(), search: isFitted ? undefined : foldsOf(call, name, hasDefault) };
    },
  ];

function boostedFolds(name: string, foldsAt: number): Handler {
  return (call) => {
    const isOn = (parameter: string, otherwise: boolean) =>
      truthOf(argument(call, undefined, parameter) ?? flag(otherwise));
    const shuffles = isOn('shuffle', true) === true || (name === 'xgboost.cv' && isOn('stratified', false));
    const facts: Omit<Splitter, 'kind' | 'site'> = {
      name: shuffles ? `${name}, which also shuffles,` : name,
      order: 'folds',
      gap: 0,
      remedy: { kind: 'pass-splitter', parameter: 'folds' },
    };
    const folds = argument(call, foldsAt, 'folds') ?? (call.isOpen ? undefined : newSplitter(call, facts));
    train(call, argument(call, 1, 'dtrain', 'train_set'), undefined, folds);
    return unknown();
  };
}

/** A dataset is its features, with the labels beside them. */
const dataset = (call: Call): Data => {
  const features = asData(argument(call, 0, 'data'));
  const labels = dataIn(argument(call, 1, 'label', 'targets')).at(0);
  return labels ? derived(features, { rows: labels.rows, target: asColumn(features, labels) }) : features;
};

const boost: Handler = (call) => {
  train(call, argument(call, 1, 'dtrain', 'train_set'), undefined);
  call.run.trace.test(argument(call, undefined, 'evals', 'valid_sets'), 'score');
  return unknown();
};

const regression: Handler = (call) => {
  train(call, argument(call, 1, 'exog'), argument(call, 0, 'endog'));
  return unknown();
};

export const scoreAgainst: Handler = (call) => {
  call.run.trace.test(argument(call, 0, 'y_true'), 'score');
  return unknown();
};

export const MODEL_FUNCTIONS: Record<string, Handler> = {
  ...Object.fromEntries([
    ...['cross_val_score', 'cross_validate', 'cross_val_predict', 'learning_curve', 'validation_curve'].map(scorer),
    scorer('permutation_test_score'),
    ...['GridSearchCV', 'RandomizedSearchCV', 'HalvingGridSearchCV', 'HalvingRandomSearchCV'].map(search(true)),
    ...['BayesSearchCV', 'OptunaSearchCV', 'CalibratedClassifierCV', 'RFECV'].map(search(true)),
    ...['RidgeCV', 'RidgeClassifierCV', 'LassoCV', 'ElasticNetCV', 'LogisticRegressionCV'].map(search(false)),
    ...['StackingClassifier', 'StackingRegressor', 'SequentialFeatureSelector'].map(search(false)),
  ]),
  'xgboost.cv': boostedFolds('xgboost.cv', 5),
  'lightgbm.cv': boostedFolds('lightgbm.cv', 3),
  'xgboost.train lightgbm.train': boost,
  'DMatrix QuantileDMatrix lightgbm.Dataset catboost.Pool TensorDataset': dataset,
  from_tensor_slices: (call) => dataset({ ...call, args: itemsOf(call.args.at(0)).items }),
  TimeseriesGenerator(call) {
    // The first sample ends a window's length into the rows.
    const start = amountOf(argument(call, 2, 'length'));
    return between(call, call.node, dataset(call), { start });
  },
  'OLS WLS GLS GLM Logit Probit': regression,
  'ColumnTransformer make_column_transformer DataFrameMapper': ({ run }) => {
    run.trace.picksColumns = true;
    return unknown();
  },
};

const predict =
  (evidence: Testing['evidence']): Method =>
  (_, call) => {
    call.run.trace.test(argument(call, 0, 'X', 'x', 'data'), evidence);
    if (evidence === 'score') call.run.trace.test(argument(call, 1, 'y'), evidence);
    return unknown();
  };

export const MODEL_METHODS = byName<Method>({
  'fit partial_fit train_on_batch'(model, call) {
    const share = numberIn(argument(call, undefined, 'validation_split'));
    const validation = argument(call, undefined, 'validation_data', 'eval_set');
    const lastRows = share && !validation && newSplitter(call, { name: 'validation_split', order: 'ordered', gap: 0 });
    train(call, argument(call, 0, 'X', 'x', 'X_train'), argument(call, 1, 'y', 'y_train'), lastRows || model.search);
    call.run.trace.test(validation, 'score');
    return model;
  },
  'predict predict_proba predict_classes decision_function': predict('prediction'),
  'score evaluate': predict('score'),
  'fit_transform inverse_transform': (_, call) => derived(asData(call.args.at(0))),
  'fit_resample fit_sample': (_, call) => list(call.args),
});
