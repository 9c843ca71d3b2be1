import { CLOSED_COMMENT, INDICATORS_DOC, LABEL_NAME, type Library, numberPatterns, SPAN_COMMENT } from './library';
import { call, eachTo, lines, listOf, literal } from './source-text';
import type { TableFacts } from './table-facts';
import type { Timeframe } from './timeframes';

const column = (name: string) => `bars[${literal(name)}]`;

export const pandas: Library = {
  imports: 'import pandas as pd',
  packages: ({ parquet }) => (parquet ? ['pandas', 'pyarrow'] : ['pandas']),
  readsTimes: ({ times }) => times !== null,

  load: (facts) => lines(read(facts), dropMissing(facts, 'bars'), tidy(facts), '', SPAN_COMMENT, spans(facts)),

  select: ({ keys }, meta) =>
    lines(
      'data = bars[bars["label"].notna()]',
      `X = data.drop(columns=[${[...keys.map(literal), `*data.filter(regex=${LABEL_NAME})`].join(', ')}])`,
      `X = X.select_dtypes(["number", "bool"]).dropna(axis=1, how="all")`,
      meta && 'X = X.assign(side=data["label_side"])  # Known when the trade is entered.',
    ),

  features(facts, timeframes, meta) {
    const { close = '', high, low, adjustedClose } = facts.prices;
    const timed = timeframes[0].unit !== 'bars';
    const extreme = (name?: string) =>
      name === undefined ? column(close) : `${column(name)}.fillna(${column(close)})`;
    return lines(
      call('prices = bars[[]].assign', `high=${extreme(high)}`, `low=${extreme(low)}`, `close=${column(close)}`),
      adjustedClose && `prices = prices.mul((${column(adjustedClose)} / prices["close"]).fillna(1), axis=0)`,
      timed && `prices["time"] = ${timeOf(facts)}.dt.tz_localize(None)`,
      '',
      '',
      'def indicators(prices):',
      INDICATORS_DOC,
      '    close = prices["close"]',
      '    step = close.diff().abs().rolling(14).mean()',
      '    low, high = prices["low"].rolling(20).min(), prices["high"].rolling(20).max()',
      '    return pd.DataFrame({',
      '        **{f"move_{n}": close.diff(n) / step for n in (1, 3, 12)},',
      '        "place_in_range": (close - low) / (high - low),',
      '        "volatility": step / close.abs(),',
      '        "volatility_change": step / step.shift(14),',
      '    })',
      '',
      '',
      'def features_of(prices):',
      '    timeframes = {',
      ...timeframes.map((timeframe) => `        "${timeframe.name}": ${periodOf(timeframe)},`),
      '    }',
      '    parts = [indicators(prices)]',
      '    for name, period in timeframes.items():',
      '        coarse = prices.groupby(period).agg({"high": "max", "low": "min", "close": "last"})',
      `        ${CLOSED_COMMENT}`,
      '        closed = indicators(coarse).shift(1).add_suffix(f"_{name}")',
      '        parts.append(closed.reindex(period).set_axis(prices.index))',
      '    return pd.concat(parts, axis=1)',
      '',
      '',
      facts.symbol === undefined
        ? 'features = features_of(prices)'
        : lines(
            `by_symbol = prices.groupby(${column(facts.symbol)}, dropna=False)`,
            'features = pd.concat([features_of(each) for _, each in by_symbol]).sort_index()',
          ),
      meta && 'features["side"] = bars["label_side"]  # Known when the trade is entered.',
    );
  },

  save(facts, columns) {
    const { parquet, separator, decimalMark } = facts;
    const sep = separator !== ',' && `sep=${literal(separator)}`;
    return lines(
      `columns = ${listOf(columns)}`,
      parquet
        ? 'saved = pd.read_parquet(PATH, columns=columns)'
        : call('saved = pd.read_csv', 'PATH', sep, 'usecols=columns', 'dtype=str', 'na_filter=False'),
      dropMissing(facts, 'saved'),
      parquet
        ? 'saved.assign(**predictions).to_parquet(OUT, index=False)'
        : call('saved.assign(**predictions).to_csv', 'OUT', sep, decimalMark === ',' && 'decimal=","', 'index=False'),
    );
  },
};

function read({ parquet, separator, decimalMark, timeColumns, untidy, symbol }: TableFacts): string {
  if (parquet) return 'bars = pd.read_parquet(PATH)';
  const texts = [...timeColumns, ...untidy];
  return call(
    'bars = pd.read_csv',
    'PATH',
    separator !== ',' && `sep=${literal(separator)}`,
    decimalMark === ',' && 'decimal=","',
    texts.length > 0 && `dtype=${eachTo(texts, 'str')}`,
    // Or a symbol called NA would be read as none.
    symbol !== undefined && `converters=${eachTo([symbol], 'str')}`,
  );
}

function dropMissing({ hasMissingRows }: TableFacts, table: string): string | false {
  return hasMissingRows && `${table} = ${table}[${table}["label_outcome"] != "missing"].copy()`;
}

function tidy(facts: TableFacts): string | false {
  const { litter, number } = numberPatterns(facts);
  return (
    facts.untidy.length > 0 &&
    lines(
      `for name in ${listOf(facts.untidy)}:`,
      `    text = bars[name].str.replace(${litter}, "", regex=True)`,
      facts.decimalMark === ',' && '    text = text.str.replace(",", ".")',
      `    bars[name] = text.str.extract(${number})[0].astype(float)`,
    )
  );
}

function spans(facts: TableFacts): string {
  const { timeColumns, symbol, zoned } = facts;
  const length = 'bars["label_bars"].fillna(0).astype(int)';
  const untimed =
    symbol === undefined ? 'np.arange(len(bars))' : `bars.groupby(${literal(symbol)}, dropna=False).cumcount()`;
  if (timeColumns.length === 0)
    return `bars["label_start"] = ${untimed}\nbars["label_stop"] = bars["label_start"] + ${length}`;
  return lines(
    zoned
      ? `bars["label_start"] = ${timeOf(facts)}.factorize()[0]`
      : `bars["label_start"] = bars.groupby(${listOf(timeColumns)}, sort=False, dropna=False).ngroup()`,
    symbol === undefined
      ? `last_row = np.arange(len(bars)) + ${length}`
      : lines(
          `by_symbol = np.argsort(${column(symbol)}.factorize()[0], kind="stable")`,
          `last_row = by_symbol[np.argsort(by_symbol) + ${length}]`,
        ),
    'bars["label_stop"] = bars["label_start"].to_numpy()[last_row]',
  );
}

function timeOf({ timeColumns, times, parquet }: TableFacts): string {
  const joined = timeColumns.length > 1;
  const text = timeColumns.map((name) => column(name) + (parquet && joined ? '.astype(str)' : '')).join(' + " " + ');
  if (times?.kind !== 'epoch') {
    return `pd.to_datetime(${text}, format=${literal(times?.kind === 'pattern' ? times.pattern : 'ISO8601')}, utc=True)`;
  }
  const unit = times.unit === 'excel' ? 'unit="D", origin="1899-12-30"' : `unit="${times.unit}"`;
  return `pd.to_datetime(pd.to_numeric(${column(timeColumns[0])}), ${unit})`;
}

function periodOf({ unit, size }: Timeframe): string {
  if (unit === 'bars') return `np.arange(len(prices)) // ${size}`;
  if (unit === 'minutes') return `prices["time"].dt.floor("${size}min")`;
  return `prices["time"].dt.to_period("${unit === 'weeks' ? 'W' : { 1: 'M', 3: 'Q', 12: 'Y' }[size]}")`;
}
