export const LEAKY_SCRIPT = `import pandas as pd
from sklearn.model_selection import TimeSeriesSplit

HORIZON = 20
df = pd.read_csv("bars.csv")
df["y"] = df["close"].shift(-HORIZON) / df["close"] - 1
X, y = df[["close"]], df["y"]
cv = TimeSeriesSplit(n_splits=5, gap=5)
for train, test in cv.split(X, y):
    model.fit(X.iloc[train], y.iloc[train])
`;

/** A notebook's file: a Markdown cell, then a code cell for each source. */
export function notebookOf(...sources) {
  const code = (source) => ({
    cell_type: 'code',
    metadata: {},
    execution_count: null,
    outputs: [],
    source: source.split(/(?<=\n)/),
  });
  const cells = [{ cell_type: 'markdown', metadata: {}, source: ['# Study'] }, ...sources.map(code)];
  return JSON.stringify(
    { cells, metadata: { language_info: { name: 'python' } }, nbformat: 4, nbformat_minor: 4 },
    null,
    1,
  );
}

/** `LEAKY_SCRIPT` in two cells, with the split on the first line of the second. */
export const LEAKY_NOTEBOOK = notebookOf(...LEAKY_SCRIPT.split(/(?=cv = )/));
