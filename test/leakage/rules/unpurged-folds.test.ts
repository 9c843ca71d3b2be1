import { expect, test } from 'vitest';
import { findingsIn, fixedWith, LABELLED, testCases } from '../python/cases';

const RULE = 'unpurged-folds';
const before = `${LABELLED}import lightgbm as lgb\nimport xgboost as xgb\n`;

testCases(
  [RULE],
  { before },
  {
    KFold: 'for a, b in KFold(5).split(X):  # <- 10\n    model.fit(X.iloc[a], y.iloc[a])',
    'KFold, purged by hand':
      'for a, b in KFold(5).split(X):\n    a = a[(a < b[0] - H) | (a > b[-1] + H)]\n    model.fit(X.iloc[a], y.iloc[a])',
    'KFold, purged by a set difference':
      'for a, b in KFold(5).split(X, y):\n    a = np.setdiff1d(a, near)\n    model.fit(X.iloc[a], y.iloc[a])',
    'KFold inside a purging class': `
    class Purged:
        def split(self, X, y=None):
            for a, b in KFold(5).split(X):
                yield np.array([i for i in a if abs(i - b[0]) > H]), b
    cross_val_score(model, X, y, cv=Purged())`,
    'a number': 'cross_val_score(model, X, y, cv=3)  # <- 10',
    'the default': 'cross_val_score(model, X=X, y=y)  # <- 10',
    'a search': 'search = GridSearchCV(model, grid)  # <- 10\nsearch.fit(X, y)',
    'a search inside a gapped split':
      'GridSearchCV(model, grid, cv=5).fit(X[: k - H], y[: k - H]).predict(X[k:])  # <- 10',
    'a search on other labels': 'GridSearchCV(model, grid, cv=5).fit(X, df.high)',
    'a calibration of a fitted model':
      'from sklearn.calibration import CalibratedClassifierCV as C\nC(model, cv="prefit").fit(X, y)',
    'unknown folds': 'cross_val_score(model, X, y, cv=make_folds())',
    'one bar': 'cross_val_score(model, X, df.close.shift(-1))  # <- 1, information',
    xgboost: 'xgb.cv(params, xgb.DMatrix(X, label=y), nfold=4)  # <- 10',
    lightgbm: 'lgb.cv(params, lgb.Dataset(X, y))  # <- 10',
    'lightgbm with folds': 'lgb.cv(params, lgb.Dataset(X, y), folds=purged)',
    'a one-bar label in a dataset': 'lgb.cv(params, lgb.Dataset(X, df.close.shift(-1)))  # <- 1, information',
  },
);

test('the message names what makes the folds', () => {
  expect(findingsIn(`${LABELLED}cross_val_score(model, X, y, cv=5)`)[0].message).toBe(
    'Labels look 10 bars ahead but the K-fold of cv=5 does not purge: 10 training labels on each side of a test fold overlap it.',
  );
});

test('the fix adds to an import from the same module', () => {
  const fixed = fixedWith(RULE, 'cross_val_score(model, X, y, cv=3)');
  expect(fixed).toContain('cross_val_score, train_test_split, TimeSeriesSplit\n');
  expect(fixed).toContain('cross_val_score(model, X, y, cv=TimeSeriesSplit(n_splits=3, gap=H))');
});

test('the fix adds an import of its own', () => {
  const code =
    '"""Tunes."""\nimport sklearn.model_selection as ms\ny = close.shift(-5)\nms.KFold(n_splits=4).split(X, y)';
  expect(fixedWith(RULE, code, '')).toBe(
    '"""Tunes."""\nimport sklearn.model_selection as ms\nfrom sklearn.model_selection import TimeSeriesSplit\n' +
      'y = close.shift(-5)\nTimeSeriesSplit(n_splits=4, gap=5).split(X, y)\n',
  );
});

test('cross_val_predict has no fix, as it refuses a walk-forward split', () => {
  const code = `${LABELLED}from sklearn.model_selection import cross_val_predict\ncross_val_predict(model, X, y)`;
  expect(findingsIn(code)).toMatchObject([{ rule: RULE, fixes: [] }]);
});
