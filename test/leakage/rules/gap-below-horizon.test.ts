import { describe, expect, test } from 'vitest';
import { dedent, findingsIn, fixedWith, IMPORTS, LABELLED, OVERLAP_RULES, testCases } from '../python/cases';
import { textAt } from '../support';

const RULE = 'gap-below-horizon';
const before = `${LABELLED}from sklearn.model_selection import TimeSeriesSplit\nn = len(df)\nk = int(n * 0.8)\n`;
const FIT = 'model.fit(train[["volume"]], train["y"]).predict(test[["volume"]])\n';

describe('splitters', () => {
  const after = 'cross_val_score(model, X, y, cv=cv)\n';
  testCases(
    OVERLAP_RULES,
    { before, after },
    {
      'no gap': 'cv = TimeSeriesSplit()  # <- 10',
      'a short gap': 'cv = TimeSeriesSplit(5, gap=H - 1)  # <- 10, gap 9',
      'a full gap': 'cv = TimeSeriesSplit(5, gap=H)',
      'an unknown gap': 'cv = TimeSeriesSplit(5, gap=int(0.01 * n))',
      'a default that an unknown config may overrule': 'cv = TimeSeriesSplit(gap=settings.get("gap", 0))',
      'unknown keywords': 'cv = TimeSeriesSplit(**options)',
      'known keywords': 'options = {"gap": 3}\ncv = TimeSeriesSplit(**options)  # <- 10, gap 3',
      'an alias': 'import sklearn.model_selection as ms\ncv = ms.TimeSeriesSplit(n_splits=3,)  # <- 10',
      'a class of the same name from elsewhere': 'from ours import TimeSeriesSplit\ncv = TimeSeriesSplit(5)',
      'a list of folds': 'cv = list(TimeSeriesSplit(5).split(X))  # <- 10',
      skfolio: 'from skfolio.model_selection import CombinatorialPurgedCV as C\ncv = C(6, 2, 4)  # <- 10, gap 4',
      'both sides of a fold': 'from tscv import GapKFold\ncv = GapKFold(5, gap_before=H)  # <- 10',
      sktime: 'from sktime.split import SlidingWindowSplitter as S\ncv = S(fh=[3, 4])  # <- 10, gap 2',
      mlxtend: 'from mlxtend.evaluate import GroupTimeSeriesSplit as G\ncv = G(20, gap_size=H)',
      'a purge by end times': 'from mlfinpy.cross_validation import PurgedKFold\ncv = PurgedKFold(5, ends, 0.0)',
      'a pasted class': 'class MultipleTimeSeriesCV: pass\ncv = MultipleTimeSeriesCV(lookahead=5)  # <- 10, gap 4',
      'a home-made class': `
      class Walk:
          def __init__(self, folds, purge=0):
              self.folds, self.purge = folds, purge
          def split(self, X, y=None):
              size = len(X) // (self.folds + 1)
              for fold in range(1, self.folds + 1):
                  yield np.arange(0, fold * size - self.purge), np.arange(fold * size, (fold + 1) * size)  # <- 10, gap 3
      cv = Walk(5, purge=3)`,
    },
  );
});

describe('folds in a loop', () => {
  const loop = (body) =>
    `for a, b in TimeSeriesSplit(5).split(X, y):${body}\n    model.fit(X.iloc[a], y.iloc[a]).predict(X.iloc[b])`;
  testCases(
    OVERLAP_RULES,
    { before },
    {
      'as they come': loop('  # <- 10'),
      'trimmed by hand': loop('\n    a = a[:-H]'),
      'trimmed if long enough': loop('\n    if len(a) > H:\n        a = a[:-H]'),
      'trimmed too little': loop('  # <- 10, gap 2\n    a = a[:-2]'),
      'the test fold trimmed': loop('\n    b = b[H:]'),
      'the test fold trimmed by an unknown': loop('\n    b = b[embargo:]'),
      'purged by a mask': loop('\n    a = a[a < b[0] - H]'),
      'purged in a comprehension': loop('\n    a = [i for i in a if i + H < b[0]]'),
      'purged by a function from elsewhere': loop('\n    a = purge(a, b)'),
      'only its bounds are used':
        'for a, b in TimeSeriesSplit(5).split(df):\n    model.fit(X[: b[0] - H], y[: b[0] - H]).predict(X[b[0] :])',
      'its bounds, with no gap':
        'for a, b in TimeSeriesSplit(5).split(df):\n    model.fit(X[: a[-1] + 1], y[: a[-1] + 1]).predict(X[b[0] :])  # <- 10',
      'made but not used': 'cv = TimeSeriesSplit(5)  # <- 10',
      'only the last fold': 'a, b = list(TimeSeriesSplit(5).split(X))[-1]  # <- 10\nmodel.fit(X.iloc[a], y.iloc[a])',
    },
  );
});

describe('slices', () => {
  testCases(
    OVERLAP_RULES,
    { before, after: FIT },
    {
      adjacent: 'train, test = df[:k], df[k:]  # <- 10',
      'a short gap': 'train, test = df.iloc[: k - 4, :], df.iloc[k:, :]  # <- 10, gap 4',
      'a gap before the cut': 'train, test = df[: k - H], df[k:]',
      'a gap after the cut': 'train, test = df[:k], df[k + H :]',
      'half on each side': 'train, test = df[: k - 5], df[k + 5 :]',
      'a clamped gap': 'train, test = df[: max(0, k - H)], df[k:]',
      'an unknown gap': 'train, test = df[: k - gap], df[k:]',
      'trimmed afterwards': 'train, test = df[:k], df[k:]\ntrain = train.iloc[:-H]',
      'from the end': 'train, test = df[:-250], df[-250:]  # <- 10',
      'from the end by an unknown': 'train, test = df[:-size], df[-size:]  # <- 10',
      'fixed rows': 'train, test = df[0:1000], df[1001:]  # <- 10, gap 1',
      'the same sum twice': 'train, test = df[: int(len(df) * 0.7)], df[int(0.7 * df.shape[0]) :]  # <- 10',
      'head and tail': 'train, test = df.head(int(n * 0.8)), df.tail(int(n * 0.2))  # <- 10',
      'the rest by length': 'train = df[:k]  # <- 10\ntest = df[len(train) :]',
      'the rest by index': 'train = df[:k]  # <- 10\ntest = df.drop(train.index)',
      'np.split': 'train, test = np.split(df, [k])  # <- 10',
      'slice objects': 'a, b = slice(0, k), slice(k, None)  # <- 10\ntrain, test = df[a], df[b]',
      'row numbers': 'rows = np.arange(n)\ntrain, test = df.iloc[rows[:k]], df.iloc[rows[k:]]  # <- 10',
      'a test part with a lead-in': 'train, test = df[:k], df[k - 60 :]  # <- 10',
      'three ways': 'train = df[:k]  # <- 10\nval = df[k : k + 99]\ntest = df[k + 99 :]',
      'three ways with gaps': 'train, val, test = df[: k - H], df[k : k + 99 - H], df[k + 99 :]',
      'labels made after the split': `
      train, test = df[:k].copy(), df[k:].copy()
      for part in (train, test):
          part["y"] = part["close"].shift(-H)`,
      'the last labels emptied': 'train, test = df[:k].copy(), df[k:]\ntrain.loc[train.index[-H:], "y"] = np.nan',
      'a mask on row numbers': 'early = np.arange(n) < k\ntrain, test = df[early], df[~early]  # <- 10',
      'training and validation put together':
        'a, b, test = df[: k - 99], df[k - 99 : k], df[k:]  # <- 10\ntrain = pd.concat([a, b])',
      'a second, one-bar label': 'df["y"] = df.close.shift(-1)\ntrain, test = df[:k], df[k:]  # <- 1, information',
      'rows filtered before a gap': 'df = df[df.y.abs() > 0.01]\ntrain, test = df[: k - 2], df[k:]',
      'rows filtered, and no gap': 'df = df[df.y != 0]\ntrain, test = df[:k], df[k:]  # <- 10',
      'every tenth row': 'df = df[::H]\ntrain, test = df[:k], df[k:]  # <- 10, information',
      'every second row': 'df = df[::2]\ntrain, test = df[: k - 2], df[k:]  # <- 10, gap 4',
      'every second row, with enough': 'df = df[::2]\ntrain, test = df[: k - 5], df[k:]',
    },
  );

  testCases(
    OVERLAP_RULES,
    { before },
    {
      'X and y, under any names': 'a, b, c, d = X[:k], X[k:], y[:k], y[k:]  # <- 10\nmodel.fit(a, c).score(b, d)',
      'in the call itself': 'model.fit(X[:k], y[:k])  # <- 10\nmodel.predict(X[k:])',
      'by name, with no model in sight': 'y_train, y_test = y[:k], y[k:]  # <- 10',
      'scaled on the way':
        'a = scaler.fit_transform(X[:k])\nmodel.fit(a, y.values[:k].ravel())  # <- 10\nmodel.predict(scaler.transform(X[k:]))',
      'a forecast of the unlabelled rows': 'model.fit(X[:-H], y[:-H])\nmodel.predict(X[-H:])',
      'windows cut after the split': `
      def windows(part, length):
          X, y = [], []
          for i in range(length, len(part)):
              X.append(part.values[i - length : i])
              y.append(part["y"].values[i])
          return np.array(X), np.array(y)
      model.fit(*windows(df[:k], 60), validation_data=windows(df[k:], 60))
      model.fit(*windows(df[:900], 4), validation_data=windows(df[900:], 4))  # <- 10, gap 4`,
      'folds made by hand': 'model.fit(X, np.concatenate([y[:k], y[k + 99 :]])).score(X, y[k : k + 99])  # <- 10',
      'one of several labels':
        'df["y1"] = df.close.shift(-1)\ntrain, test = df[:k], df[k:]  # <- 1, information\nlearn(train["y1"])',
      'a forecast of the last row': 'model.fit(X[:-1], y[:-1])\nmodel.predict(X.iloc[[-1]])',
      'a part of the training rows': 'model.fit(X[:k], y[:k])\nmodel.predict(X[:100])',
      'no test part': 'train = df[:k]\nmodel.fit(train[["volume"]], train["y"])',
      'a target that does not look ahead': 'train, test = df[:k], df[k:]\nmodel.fit(train[["volume"]], train["high"])',
      'train_test_split in order': 'a, b, c, d = train_test_split(X, y, shuffle=False)  # <- 10',
      'the same, trimmed': 'a, b, c, d = train_test_split(X, y, shuffle=False)\nmodel.fit(a[:-H], c[:-H])',
      validation_split: 'model.fit(X, y, validation_split=0.2)  # <- 10',
      'early stopping inside a gapped split': `
      X_train, y_train, X_test = X[: k - H], y[: k - H], X[k:]
      model.fit(X_train[:-99], y_train[:-99], eval_set=[(X_train[-99:], y_train[-99:])])  # <- 10`,
      'a gap for each of several horizons': `
      for h in (20, 1, 5):
          labels = df.close.shift(-h)
          y_test = labels[k + h :]
          y_train = labels[:k]
          model.fit(X[:k], y_train)`,
      'no gap for several horizons':
        'for h in (1, 20, 5):\n    y = df.close.shift(-h)\n    y_train, y_test = y[:k], y[k:]  # <- 20',
    },
  );
});

describe('dates', () => {
  testCases(
    OVERLAP_RULES,
    { before: `${before}cut = pd.Timestamp("2022-06-01")\n`, after: FIT },
    {
      'one cut-off': 'train, test = df[df.index < cut], df[df.index >= cut]  # <- 10',
      'an unknown cut-off': 'train, test = df[df.date <= when], df[df.date > when]  # <- 10',
      'a mask and its opposite': 'early = df["date"] < "2020-01-01"\ntrain, test = df[early], df[~early]  # <- 10',
      years: 'train, test = df[df.index.year <= 2020], df[df.index.year >= 2021]  # <- 10',
      'a year left out': 'train, test = df[df.index.year <= 2019], df[df.index.year >= 2021]',
      'years as text': 'train, test = df.loc["2010":"2020"], df.loc["2021"]  # <- 10',
      'over New Year': 'train, test = df[:"2019-12-31"], df["2020-01-02":]  # <- 10',
      'a week left out': 'train, test = df.loc[:"2022-05-31"], df.loc["2022-06-08":]  # <- 10, gap 5',
      'a month left out': 'train, test = df.loc[:"2022-05"], df.loc["2022-07":]',
      ranges:
        'train = df[(df.date >= "2015-01-01") & (df.date < "2020-01-01")]  # <- 10\ntest = df[df.date.between("2020-01-01", "2021-01-01")]',
      query: 'train, test = df.query("date < @cut"), df.query("date >= @cut")  # <- 10',
      'calendar days': 'train, test = df[df.index < when - pd.Timedelta(days=H)], df[df.index >= when]  # <- 10, gap 7',
      'enough calendar days': 'train, test = df[df.index < cut - pd.Timedelta("14D")], df[df.index >= cut]',
      'business days': 'train, test = df[df.index < cut - pd.offsets.BDay(H)], df[df.index >= cut]',
      'a market with no weekends':
        'pair = "BTC-USD"\ntrain, test = df[df.index < cut - pd.Timedelta(days=H)], df[df.index >= cut]',
      'hourly bars': 'interval = "1h"\ntrain, test = df[df.index < cut - pd.Timedelta(days=1)], df[df.index >= cut]',
      'hours of unknown bars': 'train, test = df[df.index < cut - pd.Timedelta(hours=2)], df[df.index >= cut]',
      'dates by position':
        'days = df.index.unique()\ntrain, test = df[df.index < days[k - 3]], df[df.index >= days[k]]  # <- 10, gap 3',
      'enough dates by position':
        'days = df.index.unique()\ntrain, test = df[df.index < days[k - H]], df[df.index >= days[k]]',
      'sets of dates':
        'days = sorted(df.date.unique())\ntrain, test = df[df.date.isin(days[:k])], df[df.date.isin(days[k:])]  # <- 10',
      'purged by when labels end': 'train, test = df[(df.date < cut) & (df.label_end < cut)], df[df.date >= cut]',
      'trimmed afterwards': 'train, test = df[df.index < cut].iloc[:-H], df[df.index >= cut]',
      'labels that stay within their day':
        'df["y"] = df.groupby("date").close.shift(-30)\ntrain, test = df[df.date < cut], df[df.date >= cut]',
      'dates as numbers': 'train, test = df[df.date <= 20191231], df[df.date >= 20200101]  # <- 10',
      'lists of years': 'train, test = df[df.year.isin([2018, 2019])], df[df.year.isin([2020])]  # <- 10',
      'an unknown year in text': 'train, test = df.loc[: f"{year - 1}-12-31"], df.loc[f"{year}-01-01" :]  # <- 10',
      'a level of the index':
        'at = pd.IndexSlice\ntrain, test = df.loc[at[:, :"2016"], :], df.loc[at[:, "2017":], :]  # <- 10',
      'a mask and a set of dates':
        'days = df.date.unique()[k:]\ntrain, test = df[df.date < days[0]], df[df.date.isin(days)]  # <- 10',
      'not by time at all': 'train, test = df[df.rsi < 50], df[df.rsi >= 50]',
    },
  );
});

describe('walk-forward loops', () => {
  const after = `    ${FIT}`;
  testCases(
    OVERLAP_RULES,
    { before, after },
    {
      rolling: 'for i in range(500, n, 20):\n    train, test = df[i - 500 : i], df[i : i + 20]  # <- 10',
      'rolling, with a gap':
        'for i in range(500, n, 20):\n    train, test = df[i - 500 : i - H], df[i : min(i + 20, n)]',
      'row by row': 'for i in range(500, n):\n    train, test = df[:i], df.iloc[[i]]  # <- 10',
      'by fold':
        'size = n // 6\nfor f in range(5):\n    train, test = df[: (f + 1) * size], df[(f + 1) * size : (f + 2) * size]  # <- 10',
      'fixed rounds, with a gap': 'for i in range(100, 105):\n    test, train = df[i : i + 1], df[: i - H]',
      while:
        'start = 0\nwhile start + 600 <= n:\n    train = df[start : start + 500]  # <- 10\n    test = df[start + 500 : start + 600]\n    start += 100',
      'by year': 'for year in range(2015, 2024):\n    train, test = df[df.year < year], df[df.year == year]  # <- 10',
      'by date': 'for day in df.date.unique()[200:]:\n    train, test = df[df.date < day], df[df.date == day]  # <- 10',
      'by month':
        'for t in pd.date_range(a, b, freq="MS"):\n    train = df[df.index < t]  # <- 10\n    test = df[(df.index >= t) & (df.index < t + pd.DateOffset(months=1))]',
      'a month left out':
        'months = df.month.unique()\nfor i in range(9, len(months)):\n    train, test = df[df.month < months[i - 1]], df[df.month == months[i]]',
      'labels made in each window':
        'for i in range(500, n):\n    train, test = df[:i].copy(), df[i : i + 1]\n    train["y"] = train.close.shift(-H)',
      'bounds from a list': `
      bounds = []
      for end in range(500, n, 100):
          bounds.append((end - 500, end, end + 100))
      for a, b, c in bounds:
          train, test = df[a:b], df[b:c]  # <- 10`,
      'parts from a generator': `
      def parts(table):
          for i in range(500, len(table), 50):
              yield table[:i], table[i : i + 50]  # <- 10
      for train, test in parts(df):`,
    },
  );
});

describe('several symbols', () => {
  const panel = `${IMPORTS}from sklearn.model_selection import TimeSeriesSplit
df = pd.concat([pd.read_csv(s).assign(symbol=s) for s in symbols]).sort_values("date")
df["y"] = df.groupby("symbol")["close"].shift(-10)
`;
  const scored = (gap) => `cross_val_score(model, df[["x"]], df["y"], cv=TimeSeriesSplit(gap=${gap}))`;
  testCases(
    OVERLAP_RULES,
    { before: `symbols = ["A", "B", "C"]\n${panel}` },
    {
      'a gap in rows': `${scored(10)}  # <- 10, gap 3`,
      'a gap for every symbol': scored('10 * len(symbols)'),
      'one symbol at a time': `for s, df in df.groupby("symbol"):\n    ${scored(10)}`,
      'one symbol picked': `df = df[df.symbol == "A"]\n${scored(10)}`,
    },
  );
  testCases(
    OVERLAP_RULES,
    { before: panel },
    {
      'an unknown number of symbols': `${scored(10)}  # <- 10`,
      'a gap that may be enough for them': scored(500),
      'a gap worked out from them': scored('10 * df.symbol.nunique()'),
    },
  );
});

test('the finding gives the numbers and underlines the split', () => {
  const code = `${before}cross_val_score(model, X, y, cv=TimeSeriesSplit(gap=4))`;
  const [finding] = findingsIn(code);
  expect(finding.message).toBe(
    'Labels look 10 bars ahead but the gap is 4: the last 6 training labels overlap the test period.',
  );
  expect(textAt(code, finding.place)).toBe('TimeSeriesSplit(gap=4)');
});

test.each([
  ['cv = TimeSeriesSplit(5, gap=2)', 'cv = TimeSeriesSplit(5, gap=H)'],
  [
    'cv = TimeSeriesSplit(\n    n_splits=5,  # folds\n)',
    'cv = TimeSeriesSplit(\n    n_splits=5,\n    gap=H,  # folds\n)',
  ],
  ['H = None\ncv = TimeSeriesSplit()', 'H = None\ncv = TimeSeriesSplit(gap=10)'],
  ['X_train, y_train, y_test = X[:k], y[:k], y[k:]', 'X_train, y_train, y_test = X[:k - H], y[:k - H], y[k:]'],
  ['y_train, y_test = y[:"2020"], y["2021":]', 'y_train, y_test = y[:"2020"][:-H], y["2021":]'],
  [
    'a, b, c, d = train_test_split(X, y, shuffle=False)  # split',
    'a, b, c, d = train_test_split(X, y, shuffle=False)  # split\na, c = a[:-H], c[:-H]',
  ],
  [
    'cfg = {"bars": 5}\ny = df.close.shift(-1 - cfg["bars"])\ncv = TimeSeriesSplit()',
    'cfg = {"bars": 5}\ny = df.close.shift(-1 - cfg["bars"])\ncv = TimeSeriesSplit(gap=cfg["bars"] + 1)',
  ],
  [
    'class A:\n    h = 3\n    def run(self):\n        TimeSeriesSplit().split(X, df.close.shift(-self.h))',
    'class A:\n    h = 3\n    def run(self):\n        TimeSeriesSplit(gap=self.h).split(X, df.close.shift(-self.h))',
  ],
])('fixes %s', (snippet, fixed) => expect(fixedWith(RULE, snippet, before)).toBe(dedent(fixed)));
