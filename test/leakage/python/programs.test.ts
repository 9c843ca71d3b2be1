import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { textAt } from '../support';
import { dedent, findingsIn, IMPORTS, LABELLED, OVERLAP_RULES, ROOT, testCases } from './cases';

describe('code that the file never calls', () => {
  testCases(
    OVERLAP_RULES,
    { before: IMPORTS },
    {
      'runs with its defaults': 'def run(df, h=5):\n    return train_test_split(df, df.close.shift(-h))  # <- 5',
      'does not, if it has a caller': `
      def run(df, h=5):
          return cross_val_score(model, df, df.close.shift(-h))  # <- 1, information
      def main():
          run(load(), 1)`,
      'nor if a pool or a lambda calls it': `
      def run(y, gap=0):
          model.fit(X[: k - gap], y[: k - gap]).score(X[k:], y[k:])
      def again(y, gap=0):
          model.fit(X[: k - gap], y[: k - gap]).score(X[k:], y[k:])
      y = df.close.shift(-5)
      pool.submit(run, y, gap=5)
      study.optimize(lambda trial: again(y, 5))`,
      'takes a config from its annotation': `
      class Config:
          ahead: int = 8
      def run(df, config: Config):
          train_test_split(df, df.close.shift(-config.ahead))  # <- 8`,
      'takes options from click': `
      import click
      @click.command()
      @click.option("--look-ahead", default=3)
      def main(look_ahead):
          train_test_split(df, df.close.shift(-look_ahead))  # <- 3`,
      'shares one instance among methods, in any order': `
      class Model:
          def __init__(self, ahead=5):
              self.ahead, self.data, self.X, self.y = ahead, None, None, None
          def train(self):
              if self.y is None:
                  raise ValueError("prepare first")
              train_test_split(self.X, self.y)  # <- 5
          def prepare(self):
              if self.data is None:
                  return
              self.y = self.data.close.shift(-self.ahead)`,
      'finds a label by its column': `
      def train(table, target="fwd_5"):
          train_test_split(table[["x"]], table[target])  # <- 5
      def label(df):
          for h in (5, 20):
              df[f"fwd_{h}"] = df.close.shift(-h)`,
      'finds a label by what makes it': `
      def make_labels(df, days=5):
          return df.close.shift(-days) > df.close
      def train(X, y):
          train_test_split(X, y)  # <- 5`,
      'takes no look-ahead for a label that is not one': `
      def ichimoku(df):
          df["chikou"] = df.close.shift(-26)
      def train(X, y):
          train_test_split(X, y)`,
      'tells its parts by their order': `
      def prepare(df, h=4):
          y, k = df.close.shift(-h), len(df) // 2
          return df[:k], df[k:], y[:k], y[k:]  # <- 4`,
    },
  );
});

describe('whole pipelines', () => {
  testCases(
    OVERLAP_RULES,
    { before: IMPORTS },
    {
      'a table that is saved and loaded again': `
      df["Target"] = df.close.shift(-5)
      df.to_csv("labelled.csv")
      again = pd.read_csv("labelled.csv")
      train_test_split(again[["x"]], again["Target"].values)  # <- 5`,
      'a panel gathered in a loop': `
      def features(prices):
          out = pd.DataFrame(index=prices.index)
          out["fwd"] = prices.Close.shift(-20) / prices.Close - 1
          return out
      panel = pd.DataFrame()
      for ticker in universe():
          try:
              prices = download(ticker)
              if prices is None or prices.empty:
                  continue
              panel = pd.concat([panel, features(prices).assign(ticker=ticker)])
          except Exception:
              continue
      panel["rank"] = panel.groupby("Date")["fwd"].transform(lambda day: pd.qcut(day, 5, labels=False))
      cut = panel["Date"].quantile(0.8)
      early = panel[panel["Date"] <= cut]  # <- 20
      model.fit(early[names], early["rank"]).predict(panel[panel["Date"] > cut][names])`,
      'parts in a dict, for each symbol': `
      def parts(df, shares=(0.7, 0.85)):
          a, b = (int(len(df) * share) for share in shares)
          return {"train": df.iloc[:a], "val": df.iloc[a:b], "test": df.iloc[b:]}  # <- 10
      tables = {name: pd.read_csv(name) for name in ("A", "B")}
      for table in tables.values():
          table["label"] = np.sign(table.close.shift(-10) - table.close)
      results = {name: parts(table) for name, table in tables.items()}`,
      'each symbol split, then stacked': `
      df["y"] = df.groupby("symbol").close.shift(-5)
      early, late = [], []
      for _, one in df.groupby("symbol"):
          k = int(len(one) * 0.8)
          early.append(one.iloc[:k])  # <- 5
          late.append(one.iloc[k:])
      model.fit(pd.concat(early)[["x"]], pd.concat(early).y).predict(pd.concat(late)[["x"]])`,
      'folds as dataclasses of dates': `
      from dataclasses import dataclass
      @dataclass
      class Fold:
          until: pd.Timestamp
          start: pd.Timestamp
      def folds(dates, embargo=21):
          start = dates.min() + pd.DateOffset(years=3)
          while start < dates.max():
              yield Fold(start - pd.Timedelta(days=embargo), start)
              start += pd.DateOffset(months=6)
      def run(panel):
          y = panel.close.pct_change(21).shift(-21)
          when = panel.index.get_level_values("date")
          for fold in folds(when.unique()):
              y_train, y_test = y[when < fold.until], y[when >= fold.start]  # <- 21, gap 15`,
      'features and labels that are aligned first': `
      X, y = pd.DataFrame({"a": px.diff()}).dropna(), px.shift(-5).dropna()
      shared = X.index.intersection(y.index)
      X, y = X.loc[shared].align(y.loc[shared], axis=0)
      early, late = X.index[:k], X.index[k:]  # <- 5
      model.fit(X.loc[early], y.loc[early]).predict(X.loc[late])`,
      'a horizon that is a share of the table': `
      ahead = int(math.ceil(0.01 * len(df)))
      train_test_split(df, df.close.shift(-ahead))  # <- null`,
      'one row a month': `
      df["y"] = df.close.shift(-21)
      monthly = df.groupby(pd.Grouper(freq="ME")).tail(1)
      train_test_split(monthly[["x"]], monthly.y)
      train_test_split(df[df.date.isin(month_ends)])`,
      'a backtest with no model': `
      df["fwd_ret"] = df.close.shift(-5) / df.close
      train, test = df[:k], df[k:]
      print(train.fwd_ret.mean(), test.fwd_ret.mean())`,
    },
  );
});

test('a split in another module is reported at the call that leads to it', () => {
  const files = { 'tools.py': `${IMPORTS}def evaluate(X, y):\n    return cross_val_score(model, X, y)` };
  const code = `${LABELLED}from tools import evaluate\nprint(evaluate(X, y))`;
  const [finding, ...others] = findingsIn(code, { files });
  expect(others).toEqual([]);
  expect(textAt(code, finding.place)).toBe('evaluate(X, y)');
  expect(finding.related[0].place).toMatchObject({ file: path.join(ROOT, 'tools.py'), start: { line: 4 } });
  expect(finding.fixes).toEqual([]);
});

test('what a module does on import is left to its own check', () => {
  expect(
    findingsIn('from old import H\nprint(H)', { files: { 'old.py': `${LABELLED}train_test_split(X, y)` } }),
  ).toEqual([]);
});

test('a recipe gives the horizon and the symbols of the file that is loaded', () => {
  const recipe = { formatVersion: 1, source: { path: 'a.csv' }, options: {}, lookAhead: 20, symbolsPerTimestamp: 3 };
  const code = dedent(`
    import pandas as pd
    from sklearn.model_selection import TimeSeriesSplit
    df = pd.read_csv("data/a.fixed-horizon.csv")
    TimeSeriesSplit(gap=20).split(df[["x"]], df["label"])`);
  const findingsWith = (text) => findingsIn(code, { files: { 'data/a.fixed-horizon.labels.json': text } });
  expect(findingsWith(JSON.stringify(recipe))).toMatchObject([
    {
      horizon: 20,
      gap: 6,
      fixes: [{ title: 'Set gap=60' }],
      related: [{ place: { file: expect.stringMatching(/labels\.json$/) } }],
    },
  ]);
  expect(findingsWith('{ half typed')).toEqual([]);
});

test('a notebook is one program, magics and all', () => {
  const cells = [
    `%matplotlib inline\n!pip install x \\\n  (y\n${IMPORTS}files = !ls\npd.read_csv?\nH = 6`,
    '%%bash\nH=1',
    'usage = """\n%prog [options]"""\nfor h in [H]:\n    %cd data\n    y = df.close.shift(-h)',
    '%%time\n%time scores = cross_val_score(model, X, y)',
  ];
  const [{ horizon, place, fixes }] = findingsIn(cells);
  expect(horizon).toBe(6);
  expect(place).toMatchObject({ cell: 3, start: { line: 1, column: 15 } });
  expect(fixes[0].edits.map((edit) => edit.place.cell)).toEqual([0, 3]);
});
