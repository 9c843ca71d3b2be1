import { expect, test } from 'vitest';
import { run } from '../../support/programs';
import { findPython } from '../../support/python';
import { findingsIn } from '../python/cases';
import { applyFix } from '../support';

const python = await findPython();

/** The feature is the row's number, so the model can tell how far each test part lies beyond its training part. */
const SETUP = `import numpy as np
import pandas as pd
from sklearn.dummy import DummyRegressor
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, train_test_split

gaps = []
class Spy(DummyRegressor):
    def fit(self, X, y):
        assert len(X) == len(y)
        self.last_ = np.asarray(X).max()
        return super().fit(X, y)
    def predict(self, X):
        gaps.append(int(np.asarray(X).min() - self.last_ - 1))
        return super().predict(X)

H = 10
df = pd.DataFrame({"row": np.arange(600), "close": np.arange(600) + 1.0}, index=pd.bdate_range("2020-01-01", periods=600))
df["y"] = df["close"].shift(-H)
df = df.dropna()
X, y, k = df[["row"]], df["y"], 400
`;

const LEAKS = [
  'cross_val_score(Spy(), X, y)',
  'cross_val_score(Spy(), X, y, cv=KFold(3, shuffle=True, random_state=0))',
  'GridSearchCV(Spy(), {}, cv=4).fit(X, y)',
  'a, b, c, d = train_test_split(X, y, random_state=1)\nSpy().fit(a, c).predict(b)',
  'a, b, c, d = train_test_split(X.values, y.values, shuffle=False)\nSpy().fit(a, c).predict(b)',
  'Spy().fit(X.iloc[: k - 3], y.iloc[: k - 3]).predict(X.iloc[k:])',
  'Spy().fit(X[:"2020"], y[:"2020"]).predict(X["2021":])',
  'for i in range(200, len(X), 100):\n    Spy().fit(X[:i], y[:i]).predict(X[i : i + 100])',
];

test('once fixed and run, each split has a gap of just the horizon', async () => {
  const programs = LEAKS.map((leak) => {
    const code = `${SETUP}${leak}\n`;
    return `${applyFix(code, findingsIn(code)[0].fixes[0])}print(*set(gaps))`;
  });
  const { stdout } = await run(python, ['-c', 'import sys\nfor code in sys.argv[1:]: exec(code, {})', ...programs]);
  expect(stdout.trim().split(/\r?\n/)).toEqual(LEAKS.map(() => '10'));
}, 120_000);
