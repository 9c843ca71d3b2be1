import { describe, expect, test } from 'vitest';
import { dedent, findingsIn, fixedWith, IMPORTS, testCases } from '../python/cases';

const RULE = 'future-in-features';
const before = `${IMPORTS}df = pd.read_csv("spy.csv")
df["later"] = df["close"].shift(-5)
df["y"] = df["later"] > df["close"]
`;

testCases(
  [RULE],
  { before, after: 'model.fit(X, df["y"])\n' },
  {
    'a step on the way to the label': 'X = df.drop(columns="y")  # <- 5',
    'both dropped': 'X = df.drop(["y", "later"], axis=1)',
    'dropped in place': 'df.drop("later", axis=1, inplace=True)\nX = df.drop(columns=["y"])',
    deleted: 'del df["later"]\nX = df.drop(columns=["y"])',
    'dropped where present': 'X = df.drop(columns=[c for c in ("y", "later", "other") if c in df.columns])',
    'dropped in a loop': 'X = df.copy()\nfor c in ("y", "later"):\n    if c in X:\n        X = X.drop(columns=c)',
    'dropped by an unknown list': 'X = df.drop(columns=settings.NOT_FEATURES)',
    'chosen by name': 'names = ["volume", "later"]  # <- 5\nX = scaler.fit_transform(df[names].fillna(0))',
    'chosen soundly': 'X = df[["volume", "close"]]',
    'all but some': 'X = df[[c for c in df.columns if c not in {"y", "later"}]]',
    'all but some, by a difference': 'X = df[df.columns.difference(["y", "later"])]',
    'all but some, by a mask': 'X = df.loc[:, ~df.columns.isin(["y", "later"])]',
    'all but some, by removal': 'names = list(df.columns)\nnames.remove("y")\nnames.remove("later")\nX = df[names]',
    'by an unknown test': 'X = df[[c for c in df.columns if is_feature(c)]]',
    'by position': 'X = df.iloc[:, :-2]',
    'by an unknown function': 'X = make_features(df)',
    'lagged back': 'df["past"] = df["later"].shift(5)\nX = df[["past"]]',
    'a centred window': 'df["smooth"] = df.close.rolling(9, center=True).mean()\nX = df[["smooth"]]  # <- 4',
    'a threshold from the labels': 'df["big"] = df.volume > df.later.mean()\nX = df[["big"]]',
    'picked by the model': 'from sklearn.compose import ColumnTransformer\nColumnTransformer(steps)\nX = df',
    'past returns by offset slices': 'v = df.close.values\nX = np.column_stack([v[5:] / v[:-5], v[5:]])',
  },
);

testCases(
  [RULE],
  { before },
  {
    'all but the label': 'model.fit(df[[c for c in df.columns if c != "y"]], df["y"])  # <- 5',
    'all but the last': 'cross_val_score(model, df.values[:, :-1], df.values[:, -1], cv=folds)  # <- 5',
    'a scaler is no model': 'scaler.fit(df)',
  },
);

describe('a file that we labelled', () => {
  const recipe = {
    formatVersion: 1,
    source: { path: 'a.csv' },
    options: {},
    lookAhead: 20,
    labelColumns: ['label', 'label_outcome', 'label_return', 'label_end', 'label_bars', 'label_weight'],
  };
  const files = { 'a.triple-barrier.labels.json': JSON.stringify(recipe) };
  const loaded = `${IMPORTS}df = pd.read_csv("a.triple-barrier.csv")\n`;

  testCases(
    [RULE],
    { before: loaded, after: 'model.fit(X, df.label, sample_weight=df.label_weight)\n', files },
    {
      'dropping only the label': 'X = df.drop(columns="label")  # <- 20',
      'dropping by prefix': 'X = df.drop(columns=[c for c in df.columns if c.startswith("label")])',
      'dropping by filter': 'X = df.drop(columns=df.filter(like="label").columns)',
    },
  );

  test('the message names the columns', () => {
    expect(findingsIn(`${loaded}model.fit(df.drop(columns="label"), df.label)`, { files })[0].message).toBe(
      'The features include "label_outcome", "label_return", "label_end" and 2 more, which look up to 20 bars ahead.',
    );
  });
});

test.each([
  ['model.fit(df.drop(columns="y"), df.y)', 'model.fit(df.drop(columns=["y", "later"]), df.y)'],
  ['model.fit(df.drop(["y"], axis=1), df.y)', 'model.fit(df.drop(["y", "later"], axis=1), df.y)'],
  ['model.fit(df[["later", "open", "y"]], df.y)', 'model.fit(df[["open"]], df.y)'],
])('fixes %s', (snippet, fixed) => expect(fixedWith(RULE, snippet, before)).toBe(dedent(fixed)));
