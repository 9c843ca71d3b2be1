import type { CvOptions } from '../../core/folds/cv-options';
import type { Cell } from './notebook-file';
import { kindOf, type Plan } from './plan';
import type { PythonOptions } from './python-options';
import { call, lines, literal } from './source-text';
import { newSplitter, splitterClass, splitterImports } from './splitter-class';
import type { Timeframe } from './timeframes';

interface Training {
  model: PythonOptions['model'];
  timeframes: Timeframe[];
  /** Where the predictions go, and the columns that go with them. */
  out: string;
  columns: string[];
}

const MODELS = {
  xgboost: { prefix: 'XGB', settings: ['min_child_weight=50'] },
  lightgbm: { prefix: 'LGBM', settings: ['min_child_samples=200', 'subsample_freq=1', 'verbose=-1'] },
};

/** From the labelled file to out-of-fold predictions. */
export function notebookCells(plan: Plan, training: Training): Cell[] {
  const { library, facts, cv, meta } = plan;
  const { model, timeframes } = training;
  const subject = meta ? 'a second model, which decides whether to act on the first' : 'a model';
  return [
    {
      markdown: lines(
        `# Train ${subject}`,
        '',
        `Every prediction is made by a model that was trained without the labels that overlap it, on ${cv.scheme} folds.`,
        '',
        `It needs \`pip install ${[...library.packages(facts), model, 'scikit-learn'].join(' ')}\`.`,
      ),
    },
    {
      code: lines(
        splitterImports(cv),
        'import numpy as np',
        library.imports,
        `from ${model} import ${modelClass(plan, training)}`,
        '',
        `PATH = ${literal(plan.path)}`,
        `OUT = ${literal(training.out)}`,
      ),
    },
    { markdown: '## Labels' },
    { code: library.load(facts) },
    {
      markdown: lines(
        '## Features',
        '',
        `The same few indicators on the file's own bars and on coarser ones (${timeframes.map(({ name }) => name).join(', ')}).`,
        'They are a start: put your own here.',
      ),
    },
    { code: library.features(facts, timeframes, meta) },
    { markdown: '## Folds\n\nOnly labelled rows are trained on, each with its weight.' },
    { code: lines(splitterClass(cv), '\n', selection(cv)) },
    { markdown: '## Out-of-fold predictions' },
    { code: outOfFold(plan, training) },
    {
      markdown: lines(
        '## Save',
        '',
        'To see the calls as trades, right-click the file that this writes and choose **Score Predictions**,',
        'or run `quantlabel score` on it.',
      ),
    },
    { code: lines(library.save(facts, training.columns), 'print("Wrote", OUT)') },
  ];
}

function modelClass({ classes }: Plan, { model }: Training): string {
  return MODELS[model].prefix + kindOf(classes);
}

function selection(cv: CvOptions): string {
  return lines(
    'values = features.to_numpy().astype(float)',
    'values[np.isinf(values)] = np.nan',
    'label, start, stop = (bars[name].to_numpy() for name in ("label", "label_start", "label_stop"))',
    'labelled = ~np.isnan(label)',
    '',
    'X, y = values[labelled], label[labelled]',
    'weights = bars["label_weight"].to_numpy()[labelled] / bars["label_weight"].mean()',
    newSplitter(cv, 'start[labelled]', 'stop[labelled]'),
  );
}

function outOfFold(plan: Plan, training: Training): string {
  const { classes, meta, weightless } = plan;
  const settings = ['n_estimators=150', 'max_depth=3', 'learning_rate=0.03', 'subsample=0.7', 'colsample_bytree=0.7'];
  const classifies = classes.length > 0;
  return lines(
    call(`model = ${modelClass(plan, training)}`, ...settings, ...MODELS[training.model].settings, 'random_state=1'),
    classifies && `classes = {${classes.map(([value, name]) => `${value}: "p_${name}"`).join(', ')}}`,
    '',
    meta
      ? 'events = np.flatnonzero(labelled)'
      : lines(
          '# Nobody knows in advance which labels will be ambiguous, so those rows get a prediction too.',
          'events = np.flatnonzero(labelled | (bars["label_outcome"] == "ambiguous").to_numpy())',
        ),
    'nearest_label = np.searchsorted(start[labelled], start[events], side="right") - 1',
    '',
    `sums = np.zeros((len(bars), ${classifies ? 'len(classes)' : '2'}))`,
    'for train, test in cv.split(X):',
    weightless && '    if not weights[train].any():\n        continue',
    '    rows = events[np.isin(nearest_label, test)]',
    classifies
      ? lines(
          '    seen, codes = np.unique(y[train], return_inverse=True)',
          '    model.fit(X[train], codes, sample_weight=weights[train])',
          '    places = np.searchsorted(list(classes), seen)',
          '    sums[np.ix_(rows, places)] += model.predict_proba(values[rows])[:, : len(seen)]',
          '',
          'totals = sums.sum(axis=1, keepdims=True)',
          'probabilities = sums / np.where(totals > 0, totals, np.nan)',
          'predictions = dict(zip(classes.values(), probabilities.round(6).T))',
          '',
          'tested = labelled & (totals[:, 0] > 0)',
          'accuracy = np.mean(np.array(list(classes))[sums[tested].argmax(axis=1)] == label[tested])',
          'majority = np.unique(label[tested], return_counts=True)[1].max() / tested.sum()',
          'print(f"Out-of-fold accuracy {accuracy:.1%}; always calling the commonest class gives {majority:.1%}.")',
        )
      : lines(
          '    model.fit(X[train], y[train], sample_weight=weights[train])',
          '    sums[rows, 0] += model.predict(values[rows])',
          '    sums[rows, 1] += 1',
          '',
          'predictions = {"prediction": sums[:, 0] / np.where(sums[:, 1] > 0, sums[:, 1], np.nan)}',
          'tested = labelled & (sums[:, 1] > 0)',
          'error = np.mean((predictions["prediction"][tested] - label[tested]) ** 2)',
          'print(f"Out-of-fold R squared against predicting 0: {1 - error / np.mean(label[tested] ** 2):.4f}")',
        ),
  );
}
