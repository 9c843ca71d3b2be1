import { describe, expect, test } from 'vitest';
import { applyFix } from '../support';
import { dedent, findingsIn, IMPORTS, LABELLED, OVERLAP_RULES, testCases } from './cases';

const PRICES = `${IMPORTS}df = pd.read_csv("spy.csv")\nc = df["close"].values\n`;

describe('a label is followed through', () => {
  testCases(
    OVERLAP_RULES,
    { before: PRICES, after: 'train_test_split(X, y)  # <- 6\n' },
    {
      'a file that is saved and read again': `
      df["later"] = df.close.shift(-6)
      df.to_parquet(folder / "all.parquet")
      y = pd.read_parquet(folder / "all.parquet").iloc[:, -1]`,
      melt: 'y = df.shift(-6).reset_index().melt("date", value_name="ret")["ret"]',
      'a slice that is padded': 'y = np.append(c[6:], np.full(6, np.nan)) / c',
      'a zip of prices with later ones': 'y = [late > early for early, late in zip(c, c[6:])]',
      'a loop over the index': `
      for at in df.index[:-6]:
          df.loc[at, "up"] = df.loc[at + 6, "close"] > df.loc[at, "close"]
      y = df["up"]`,
      "a row's name": 'y = df.apply(lambda row: df.high.iloc[row.name + 1 : row.name + 7].max() / row.close, axis=1)',
      'a while loop that counts from its row': `
      y = []
      for i in range(len(c)):
          j, hit = i + 1, 0
          while j - i <= 6:
              if c[j] > 1.1 * c[i]:
                  hit = 1
              j += 1
          y.append(hit)`,
      'the first time that a window passes a test': `
      y = []
      for i in range(len(df)):
          gains = df.close.iloc[i + 1 : i + 7] / df.close.iloc[i]
          y.append(0 if pd.isna(gains[gains > 1.1].index.min()) else 1)`,
      'a position from the width': 'df["z"] = df.close.shift(-6)\ny = df.iloc[:, df.shape[1] - 1]',
      'a function that renames': 'df["Z"] = df.close.shift(-6)\ny = df.rename(columns=str.lower)["z"]',
      'the name of a series': `
      later = df.close.shift(-6)
      later.name = "later"
      y = pd.concat([later, df], axis=1)[later.name]`,
      'a choice in Streamlit': 'import streamlit as st\ny = df.close.shift(-st.radio("Days", [3, 6], index=1))',
      'rows that are put side by side with later ones':
        'X, y = df[["volume"]].iloc[:-6], df.close.pct_change(6).iloc[6:]',
    },
  );
});

describe('a split is seen in', () => {
  testCases(
    OVERLAP_RULES,
    { before: `${LABELLED}import random\nk = int(0.8 * len(df))\n` },
    {
      'a model that is written from scratch': `
      class Mean:
          def fit(self, X, y):
              self.mean = y.mean()
          def predict(self, X):
              return self.mean
      a, b = X[k:], Mean()
      b.fit(X[:k], y[:k])  # <- 10
      b.predict(a)`,
      'but not in one that purges': `
      class Purging:
          def fit(self, X, y):
              self.inner.fit(X[:-H], y[:-H])
      Purging().fit(X[:k], y[:k])
      model.predict(X[k:])`,
      'a handler that trains for want of a saved model': `
      try:
          model = joblib.load("model.pkl")
      except OSError:
          cross_val_score(model.fit(X, y), X, y)  # <- 10`,
      'a base class that is never made': `
      class Study:
          def run(self):
              train_test_split(X, df.close.shift(-self.days))  # <- 4
      class Weekly(Study):
          days = 4`,
      'what is left without the tail': `
      test = df.tail(100)
      train = df.drop(test.index)  # <- 10`,
      'a head, and a tail of the rest': `
      train = df.head(1000)  # <- 10
      test = df.tail(len(df) - 1000)`,
      'a query with two bounds': `
      train = df.query("'2015-01-01' <= date < '2020-01-01'")  # <- 10
      test = df.query("date >= '2020-01-01'")`,
      'a cut-off in a column called dt': `
      df["dt"] = pd.to_datetime(df.dt)
      cutoff = df.dt.max() - pd.DateOffset(months=6)
      train = df[df.dt <= cutoff]  # <- 10
      test = df[df.dt > cutoff]`,
      'a draw without replacement': `
      some = np.random.choice(len(df), k, replace=False)  # <- 10
      model.fit(X.iloc[some], y.iloc[some]).predict(X.iloc[np.setdiff1d(np.arange(len(df)), some)])`,
      'a sample of row numbers': `
      train = df.iloc[random.sample(range(len(df)), k)]  # <- 10
      test = df.drop(train.index)`,
      'a TensorFlow dataset': `
      import tensorflow as tf
      rows = tf.data.Dataset.from_tensor_slices((X, y))
      model.fit(rows.take(k).shuffle(99).batch(8), validation_data=rows.skip(k))  # <- 10`,
      'a stack of models':
        'from sklearn.ensemble import StackingRegressor\nStackingRegressor(all, cv=3).fit(X, y)  # <- 10',
      'the rows that have a label': `
      y = y[y.notna()]
      model.fit(X[: k - 2], y[: k - 2]).score(X[k:], y[k:])  # <- 10, gap 2`,
    },
  );
});

describe('these are sound:', () => {
  const weekly = 'df["y"] = df.close.shift(-5)\n';
  const folds = '\ncross_val_score(model, df[["x"]], df["y"], cv=TimeSeriesSplit())';
  testCases(
    OVERLAP_RULES,
    { before: `${LABELLED}from sklearn.model_selection import TimeSeriesSplit\nk = int(0.8 * len(df))\n` },
    {
      'one weekday': `${weekly}df = df[df.index.dayofweek == 0]${folds}`,
      'one row a week': `${weekly}df = df.asfreq("W-MON")${folds}`,
      'rows chosen by a remainder': `df = df[np.arange(len(df)) % H == 0]${folds}`,
      'a gap that is set afterwards': 'cv = TimeSeriesSplit()\ncv.gap = H\ncross_val_score(model, X, y, cv=cv)',
      'a gap that is given up only for want of rows': `
      stop = k - H
      if stop < 20:
          stop = k
      model.fit(X[:stop], y[:stop]).predict(X[k:])`,
      'windows that Keras cuts after the split': `
      from keras.preprocessing.sequence import TimeseriesGenerator as Windows
      model.fit(Windows(X[:k], y[:k], length=H), validation_data=Windows(X[k:], y[k:], length=H))`,
      'a table that is read from another file than was saved': `
      df.to_csv("a.csv")
      train_test_split(X, pd.read_csv("b.csv").iloc[:, -1])`,
    },
  );
});

test('a cell may use a horizon that a later cell sets', () => {
  const cells = [`${IMPORTS}train_test_split(X, close.shift(-days))`, 'days = 7'];
  expect(findingsIn(cells)).toMatchObject([{ horizon: 7 }]);
});

describe('qlib in Python', () => {
  const segments = '{"train": ("2010-01-01", "2018-12-31"), "test": ("2019-01-01", "2020-12-31")}';
  testCases(
    OVERLAP_RULES,
    { before: 'from qlib.contrib.data.handler import Alpha158\nfrom qlib.data.dataset import DatasetH\n' },
    {
      'a dict': `settings = {"handler": {"class": "Alpha360"}, "segments": ${segments}}  # <- 2`,
      objects: `DatasetH(Alpha158(label=["Ref($close, -5) / $close"]), ${segments})  # <- 5`,
      'an unknown label': `DatasetH(Alpha158(label=ours()), ${segments})`,
      'unknown dates': 'DatasetH(Alpha158(), {"train": (a, b), "test": (c, d)})',
    },
  );

  test('the fix rewrites the date where it is set', () => {
    const code = dedent(`
      END = '2018-12-31'
      settings = {"handler": {"class": "Alpha158"}, "segments": {"train": ["2010-01-01", END], "valid": ["2019-01-01", "2019-12-31"]}}`);
    expect(applyFix(code, findingsIn(code)[0].fixes[0])).toContain("END = '2018-12-25'\n");
  });
});
