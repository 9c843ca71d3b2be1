import { expect, test } from 'vitest';
import { dedent, findingsIn, fixedWith, LABELLED, testCases } from '../python/cases';

const RULE = 'shuffled-split';

testCases(
  [RULE],
  { before: LABELLED },
  {
    'by default': 'a, b, c, d = train_test_split(X, y)  # <- 10',
    'a whole table': 'train, test = train_test_split(df, shuffle=True)  # <- 10',
    'a whole table, fitted on another column': 'a, b = train_test_split(df)\nmodel.fit(a[["volume"]], a["high"])',
    'labels made afterwards': 'a, b = train_test_split(df[["close"]])\nmodel.fit(a, a.close.shift(-H))',
    'in order': 'train_test_split(X, y, shuffle=False)',
    'one bar': 'train_test_split(X, df.close.shift(-1))  # <- 1, information',
    'labels that no longer overlap': 'train_test_split(X[::H], y[::H])  # <- 10, information',
    'row numbers': 'a, b = train_test_split(np.arange(len(X)))  # <- 10\nmodel.fit(X.iloc[a], y.iloc[a])',
    'K-fold': 'cross_val_score(model, X, y, cv=KFold(4, shuffle=True, random_state=0))  # <- 10',
    ShuffleSplit:
      'from sklearn.model_selection import ShuffleSplit\ncross_val_score(model, X, y, cv=ShuffleSplit())  # <- 10',
    'a sample and the rest': 'train = df.sample(frac=0.8)  # <- 10\ntest = df.drop(train.index)',
    'a sample by throwing one side away': 'few, _ = train_test_split(df, train_size=0.1)',
    'a random column':
      'df["early"] = np.random.rand(len(df)) < 0.8  # <- 10\ntrain, test = df[df.early == True], df[df.early == False]',
    pycaret: 'from pycaret.regression import setup\nsetup(df, target="y")  # <- 10',
    'behind a switch that is off': 'TRAIN = False\nif TRAIN:\n    train_test_split(X, y)  # <- 10',
    'on a path that is not taken': 'SHUFFLE = False\nif SHUFFLE:\n    train_test_split(X, y)',
    'a sample alone': 'train = df.sample(5000)\nmodel.fit(train[["volume"]], train["y"])',
    'a random mask': 'mask = np.random.rand(len(df)) < 0.8  # <- 10\ntrain, test = df[mask], df[~mask]',
    'shuffled, then sliced': 'df = df.sample(frac=1)  # <- 10\ntrain, test = df[:k], df[k:]',
    'a permutation': 'order = np.random.permutation(len(y))  # <- 10\ny_train, y_test = y[order[:k]], y[order[k:]]',
    'shuffled in place':
      'order = np.arange(len(y))\nnp.random.shuffle(order)  # <- 10\ny_train, y_test = y[order][:k], y[order][k:]',
    'shuffled after the split': 'train, test = df[: k - H].sample(frac=1), df[k:]',
    'a PyTorch dataset': `
    from torch.utils.data import Dataset, random_split
    class Windows(Dataset):
        def __init__(self, data, length=30, ahead=5):
            self.data, self.length, self.ahead = data, length, ahead
        def __len__(self):
            return len(self.data) - self.length - self.ahead
        def __getitem__(self, i):
            end = i + self.length
            return self.data[i:end], self.data[end : end + self.ahead]
    a, b = random_split(Windows(df.close.values), [0.8, 0.2])  # <- 5`,
  },
);

test('the message gives the numbers', () => {
  expect(findingsIn(`${LABELLED}train_test_split(X, y)`)[0].message).toBe(
    'Labels look 10 bars ahead but the split is shuffled: test labels share up to 9 of their 10 bars with training labels.',
  );
});

test.each([
  ['a, b, c, d = train_test_split(X, y)', 'a, b, c, d = train_test_split(X, y, shuffle=False)\na, c = a[:-H], c[:-H]'],
  [
    'if True:\n    a, b, c, d = train_test_split(X, y, stratify=y, test_size=0.2)',
    'if True:\n    a, b, c, d = train_test_split(X, y, shuffle=False, test_size=0.2)\n    a, c = a[:-H], c[:-H]',
  ],
  [
    'if True: a, b = train_test_split(df, shuffle=True, stratify=y)',
    'if True: a, b = train_test_split(df, shuffle=False); a = a[:-H]',
  ],
])('fixes %s', (snippet, fixed) => expect(fixedWith(RULE, snippet)).toBe(dedent(fixed)));
