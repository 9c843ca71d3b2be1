import { expect, test } from 'vitest';
import { dedent, findingsIn, fixedWith, IMPORTS, testCases } from '../python/cases';

const RULE = 'unknown-as-class';
const before = `${IMPORTS}df = pd.read_csv("spy.csv")\nc = df["close"]\n`;
const LABEL = 'df["y"] = (c.shift(-5) > c).astype(int)';

testCases(
  [RULE],
  { before },
  {
    'a direction': `${LABEL}  # <- 5, information`,
    'np.where': 'df["target"] = np.where(c.shift(-5) / c > 1.01, 1, 0)  # <- 5, information',
    'under any name, once fitted': 'up = c.shift(-5) > c  # <- 5, information\nmodel.fit(X, up)',
    'dropna finds nothing to drop': `${LABEL}  # <- 5, information\ndf = df.dropna()`,
    'dropna on the label alone':
      'df["f"] = c.shift(-5)\ndf["y"] = df.f > c  # <- 5, information\ndf = df.dropna(subset=["y"])',
    'dropna with the future price': 'df["f"] = c.shift(-5)\ndf["y"] = df.f > c\ndf.dropna(inplace=True)',
    'dropped first': 'df["f"] = c.shift(-5)\ndf = df.dropna()\ndf["y"] = df.f > df.close',
    'sliced off': `${LABEL}\ndf = df.iloc[:-5]`,
    'too few sliced off': `${LABEL}  # <- 5, information\ndf = df[:-1]`,
    'a split is no trimming': `${LABEL}  # <- 5, information\ntrain, test = df[:-250], df[-250:]`,
    masked: `${LABEL}\ndf = df[c.shift(-5).notna()]`,
    emptied: `${LABEL}\ndf.loc[df.index[-5:], "y"] = np.nan`,
    'not a label': 'df["peak"] = c > c.shift(-5)',
    'a past comparison': 'df["y"] = (c > c.shift(5)).astype(int)',
    polars: 'import polars as pl\npl.read_csv("a.csv").with_columns(y=pl.col("c").shift(-5) > pl.col("c"))',
  },
);

test('the message gives the number of rows', () => {
  expect(findingsIn(before + LABEL)[0].message).toBe(
    'The last 5 rows have no future to compare, but this gives them a class: an empty value compares as False.',
  );
});

test.each([
  [LABEL, `${LABEL}.where(c.shift(-5).notna())`],
  [
    'y = np.where(c.shift(-5) - c > 0, 1, 0)',
    'y = np.where((c.shift(-5) - c).notna(), np.where(c.shift(-5) - c > 0, 1, 0), np.nan)',
  ],
])('fixes %s', (snippet, fixed) => expect(fixedWith(RULE, snippet, before)).toBe(dedent(fixed)));
