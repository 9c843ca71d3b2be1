import { describe, expect, test } from 'vitest';
import { dedent, findingsIn, IMPORTS } from './cases';

const LOADED = `${IMPORTS}import polars as pl
df = pd.read_csv("spy.csv")
c, X, n, H = df["close"], df[["volume"]], len(df), 7
`;
const SHUFFLED = 'a, b, ya, yb = train_test_split(X, y)\nmodel.fit(a, ya)\n';

/** The horizon that a snippet's `y` is found to have. */
function horizonOf(snippet) {
  const findings = findingsIn(LOADED + dedent(snippet) + SHUFFLED);
  return findings.find(({ rule }) => rule === 'shuffled-split')?.horizon ?? null;
}

const horizons = (cases) => test.each(cases)('%s', (snippet, horizon) => expect(horizonOf(snippet)).toBe(horizon));

describe('pandas', () => {
  horizons([
    ['y = c.shift(-H) / c - 1', 7],
    ['y = np.log(c.shift(periods=-H)) - np.log(c)', 7],
    ['y = df.shift(-H)["close"]', 7],
    ['y = df.close.shift(-1 - H) / df.open.shift(-1)', 8],
    ['y = c.shift(-1 * H).sub(c).div(c)', 7],
    ['y = c.pct_change(H).shift(-H)', 7],
    ['y = c.shift(-H).diff(H)', 7],
    ['y = -c.pct_change(-H)', 7],
    ['y = c.pct_change().shift(-1).shift(-4)', 5],
    ['y = c.pct_change().rolling(H).std().shift(-H) * np.sqrt(252)', 7],
    ['y = c.shift(-H).rolling(H).apply(lambda w: w.max())', 7],
    ['y = c[::-1].rolling(H).max()[::-1].shift(-1)', 7],
    ['y = c.iloc[::-1].shift(1).rolling(H).min().iloc[::-1]', 7],
    ['df = df[::-1]\ny = df.close.shift(-H)', 7],
    ['y = c.rolling(21, center=True).mean()', 10],
    ['y = c.rolling(pd.api.indexers.FixedForwardWindowIndexer(window_size=H)).max()', 6],
    ['y = pd.concat([c.shift(-k) for k in range(1, H + 1)], axis=1).max(axis=1)', 7],
    ['y = sum(c.shift(-k) for k in range(1, 61)) / 60', 60],
    ['y = df.groupby("ticker")["close"].shift(-H)', 7],
    ['y = df.groupby("ticker").apply(lambda g: g.close.shift(-H) / g.close).reset_index(drop=True)', 7],
    ['y = c.shift(-H).groupby(df.date).rank(pct=True)', 7],
    ['y = pd.qcut(c.shift(-H) / c, 3, labels=False)', 7],
    ['y = np.select([c.shift(-H) > c, c.shift(-H) < c], [1, -1], 0)', 7],
    ['y = (c.shift(-H) / c).apply(lambda r: "buy" if r > 1 else "sell").map({"buy": 1, "sell": 0})', 7],
    ['y = [1 if r > 1 else 0 for r in c.shift(-H) / c]', 7],
    ['y = [int(a > b) for a, b in zip(c.shift(-H), c)]', 7],
    ['y = LabelEncoder().fit_transform(c.shift(-H).round())', 7],
    ['y = to_categorical(c.shift(-H).values.reshape(-1, 1))', 7],
    ['df["t"] = 0\ndf.loc[c.shift(-H) > c * 1.02, "t"] = 1\ny = df["t"]', 7],
    ['df["t"] = 0\ndf["t"][c.shift(-H) > c] = 1\ny = df.t', 7],
    ['y = np.zeros(n)\ny[c.shift(-H) > c] = 1', 7],
    ['df["t"] = c.shift(-H)\ny = df.iloc[:, -1]', 7],
    ['df["t"] = c.shift(-H)\ny = df.dropna().values[:, -1]', 7],
    ['df["t"] = c.shift(-H)\ny = df[df.columns[-1]]', 7],
    ['df["t"] = c.shift(-H)\ny = df.rename(columns={"t": "u"}).pop("u")', 7],
    ['df[f"ret_{H}d"] = c.shift(-H)\ny = df["ret_%dd" % H]', 7],
    ['df["ret" + str(H)] = c.shift(-H)\ny = df["ret{}".format(H)]', 7],
    ['df["target"] = c.shift(-H)\ny = df[settings.TARGET_COLUMN]', 7],
    ['df[settings.OUT] = c.shift(-H)\ny = df[settings.OUT]', 7],
    ['y = df.join(c.shift(-H).rename("t"))["t"]', 7],
    ['y = df.merge(c.shift(-H).to_frame("t"), on="date")["t"]', 7],
    ['y = pd.DataFrame({"a": c, "t": c.shift(-H)}).dropna()["t"]', 7],
    ['both = pd.concat([c, c.shift(-H)], axis=1)\nboth.columns = ["a", "t"]\ny = both["t"]', 7],
    ['both = pd.concat([c.shift(-H), c], axis=1)\nboth.columns = ["t", "a"]\ny = both["t"]', 7],
    ['both = pd.concat([c.shift(-H), c], axis=1)\nboth.columns = ["t", "a"]\ny = both["a"]', null],
    ['y = (df.shift(-H) / df).stack().rename("t")', 7],
    ['df["t"] = c.shift(-H)\ny = add_indicators(df)["t"]', 7],
    ['for h in (1, 5, 20):\n    df[f"t{h}"] = c.shift(-h)\ny = df["t5"]', 5],
    ['for h in (1, 5, 20):\n    df[f"t{h}"] = c.shift(-h)\ny = df[[k for k in df.columns if k.startswith("t")]]', 20],
    ['y = df.sort_values("date", ascending=False).close.shift(H)', 7],
    ['y = df.sort_values("date", ascending=False).close.shift(-H)', null],
    ['y = df.groupby("s").close.transform("shift", -H)', 7],
    ['df["T"] = c.shift(-H)\ndf.columns = df.columns.str.lower()\ny = df["t"]', 7],
    ['long = df.shift(-H).stack().reset_index()\nlong.columns = ["date", "s", "t"]\ny = df.merge(long)["t"]', 7],
    ['df["target"] = c.shift(-H)\ny = df.iloc[:, 9]', 7],
    ['df["target_1"], df["target_7"] = c.shift(-1), c.shift(-H)\ny = df[settings.TARGET]', 1],
    ['y = c.shift(H)', null],
    ['y = c.shift(-H).shift(H)', null],
    ['y = c.shift(-unknown)', null],
    ['y = c > c.shift(-H).mean()', null],
    ['df["t"] = c.shift(-H)\ndf["t"] = c.diff()\ny = df["t"]', null],
    ['df["t"] = c.shift(-H)\ny = df.resample("ME").last()["t"]', null],
    [
      `
      def classify(now, later):
          if later > now:
              return 1
          return 0
      y = list(map(classify, c, c.shift(-H)))`,
      7,
    ],
    [
      `
      def classify(row, band):
          if pd.isna(row["later"]):
              return np.nan
          elif row["later"] > row["close"] + band:
              return "up"
          else:
              return "down"
      df["later"] = c.shift(-H)
      y = df.apply(classify, axis=1, args=(0.1,))`,
      7,
    ],
  ]);
});

describe('numpy and polars', () => {
  horizons([
    ['y = np.roll(c.values, -H) > c.values', 7],
    ['v = c.values\ny = (v[H:] > v[:-H]).astype(int)', 7],
    ['v = c.values\ny = np.log(v[H:]) - np.log(v[: n - H])', 7],
    ['X, y = df.values[:-H], c.values[H:]', 7],
    ['v = c.values\ny = np.full(n, np.nan)\ny[:-H] = v[H:] / v[:-H] - 1', 7],
    ['v = c.values\ny = np.full(n, np.nan)\ny[:-H] = v[H:]', 7],
    ['v = c.values\ny = np.concatenate([v[H:] / v[:-H], np.full(H, np.nan)])', 7],
    ['y = np.lib.stride_tricks.sliding_window_view(c.values[1:], H).max(axis=1)', 7],
    ['X, y = df.values[H:], c.values[H:]', null],
    ['t = pl.read_csv("a.csv").with_columns(t=pl.col("close").shift(-H).over("symbol"))\ny = t["t"]', 7],
    ['e = pl.col("close").shift(-H).alias("t")\ny = pl.read_csv("a.csv").with_columns([e]).get_column("t")', 7],
    ['y = pl.read_csv("a.csv").select(pl.when(pl.col("c").shift(-H) > 0).then(1).otherwise(0).alias("t"))', 7],
  ]);
});

describe('loops', () => {
  horizons([
    ['y = []\nfor i in range(n - 2):\n    y.append(1 if c.iloc[i + 2] > c.iloc[i] else 0)', 2],
    ['y = [c[i + H] / c[i] - 1 for i in range(n - H)]', 7],
    ['y = [c[i + 1 : i + H + 1].max() for i in range(n - H)]', 7],
    ['y = [c[i] / c[i - H] for i in range(H, n)]', null],
    ['y = np.zeros(n)\nfor i in range(n - H):\n    y[i] = c[i + H] - c[i]', 7],
    ['for i in range(n - H):\n    df.loc[i, "t"] = c[i + H]\ny = df.t', 7],
    ['for i in range(n - H):\n    df.loc[i, "t"] = df.loc[i + H, "close"] > df.loc[i, "close"]\ny = df["t"]', 7],
    ['for i in range(n - H):\n    df["t"].iloc[i] = c.iloc[i + H] - c.iloc[i]\ny = df["t"]', 7],
    ['for i, row in df.iterrows():\n    df.at[i, "t"] = df.loc[i + 1 : i + H, "high"].max() > row.close\ny = df.t', 7],
    ['y = []\nfor i, now in enumerate(c[:-H]):\n    y.append(c[i + H] > now)', 7],
    ['y = []\ni = 0\nwhile i < n - H:\n    y.append(c[i + H] - c[i])\n    i += 1', 7],
    [
      `
      y = [0] * n
      for i in range(n - H):
          if c[i + H] > c[i] * 1.01:
              y[i] = 1
          elif c[i + H] < c[i] * 0.99:
              y[i] = -1`,
      7,
    ],
    [
      `
      y = []
      for i in range(n):
          upper, label = c[i] * 1.02, 0
          for j in range(1, H + 1):
              if i + j >= n:
                  break
              if df.high[i + j] >= upper:
                  label = 1
                  break
          y.append(label)`,
      7,
    ],
    [
      `
      y = np.zeros(n)
      for i in range(n - 1):
          end = min(i + 48, n - 1)
          for j in range(i + 1, end + 1):
              if c[j] > c[i] * 1.02:
                  y[i] = 1
                  break`,
      48,
    ],
    [
      `
      y = []
      for i in range(n):
          j, label = i + 1, 0
          while j < n and j <= i + H:
              if c[j] > c[i]:
                  label = 1
                  break
              j += 1
          y.append(label)`,
      7,
    ],
    [
      `
      def first_touch(entry, path):
          for _, bar in path.iterrows():
              if bar["high"] > entry * 1.02:
                  return 1
              if bar["low"] < entry * 0.98:
                  return -1
          return 0
      y = pd.Series([first_touch(c.iloc[i], df.iloc[i + 1 : i + 1 + H]) for i in range(n - H)])`,
      7,
    ],
    [
      `
      y = pd.Series(index=df.index, dtype=float)
      for t in df.index:
          at = df.index.get_loc(t)
          ahead = c.iloc[at + 1 : at + H + 1]
          hits = np.where(ahead > c.loc[t] * 1.02)[0]
          y.loc[t] = 1 if len(hits) > 0 else 0`,
      7,
    ],
    [
      `
      rows = []
      for i in range(30, n - H):
          rows.append({"mom": c[i] / c[i - 30], "t": c[i + H] / c[i]})
      y = pd.DataFrame(rows)["t"]`,
      7,
    ],
    [
      `
      y = []
      for i in range(n):
          label = 0
          for j in range(i + 1, n):
              if c[j] > c[i] * 1.02:
                  label = 1
                  break
          y.append(label)`,
      null,
    ],
  ]);
});

describe('window builders look ahead from the end of the window', () => {
  const windows = (features, label) =>
    `X, y = [], []\nfor i in range(60, n - 99):\n    X.append(${features})\n    y.append(${label})\nX, y = np.array(X), np.array(y)`;
  horizons([
    [windows('c[i : i + 60]', 'c[i + 60]'), 1],
    [windows('df.values[i : i + 60]', 'df.values[i + 60][3]'), 1],
    [windows('c[i : i + 60]', 'c.shift(-60)[i]'), 1],
    [windows('c[i - 60 : i]', 'c[i]'), 1],
    [windows('c[i - 60 : i]', 'c[i + 1] > c[i]'), 1],
    [windows('c[i : i + 60]', 'c[i + 60 + H - 1]'), 7],
    [windows('df.values[i - 60 : i, :]', 'df.values[i : i + H, 3]'), 7],
    [windows('c[i - 60 : i]', 'c[i + H] / c[i]'), 7],
    [windows('c[i : i + length]', 'c[i + length : i + length + H]'), 7],
    [windows('[c[i], c[i + 1], c[i + 2]]', 'c[i + 3]'), 1],
    [windows('c[i : i + 60]', 'c.shift(-H)[i + 60]'), 7],
    ['X = [c[i : i + 60] for i in range(n - 60)]\ny = [c[i + 60] for i in range(n - 60)]', null],
    [
      'X, y = np.zeros((n, 60)), np.zeros(n)\nfor i in range(n - 60):\n    X[i] = c[i : i + 60]\n    y[i] = c[i + 60]',
      1,
    ],
    [
      'X, y = np.zeros((n, 60)), np.zeros(n)\nfor i in range(n):\n    X[i] = c[i : i + 60]\nfor i in range(n):\n     y[i] = c[i + 60]',
      null,
    ],
    ['X = [c[i : i + 60] for i in range(n)]\ny = [c[i + 60] > c[i + 59] for i in range(n)]', 1],
    ['X, y = [], []\nfor i in range(n):\n    w = c[i : i + 61]\n    X.append(w[:-1])\n    y.append(w[-1] / w[0])', 1],
    ['y = np.array([c[i : i + 61] for i in range(n)])[:, -1]', null],
    ['y = np.array([c[i : i + 61] / c[i] for i in range(n)])[:, -1]', null],
  ]);
});

describe('labelling libraries', () => {
  horizons([
    ['from mlfinpy.labeling import trend_scanning_labels\ny = trend_scanning_labels(c)["bin"]', 20],
    ['from mlfinlab.labeling import fixed_time_horizon\ny = fixed_time_horizon(c)', 1],
    ['from mlfinlab.labeling import raw_return\ny = raw_return(c, lag=False)', null],
    ['import vectorbt as vbt\ny = vbt.FIXLB.run(c, n=H).labels', 7],
    ['from alphalens.utils import compute_forward_returns\ny = compute_forward_returns(f, c, periods=(H,))', 7],
    [
      `
      import mlfinlab as ml
      limits = ml.labeling.add_vertical_barrier(events, c, num_days=H)
      y = ml.labeling.get_bins(ml.labeling.get_events(c, events, vertical_barrier_times=limits), c)["bin"]`,
      7,
    ],
  ]);
});
