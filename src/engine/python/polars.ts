import { CLOSED_COMMENT, INDICATORS_DOC, LABEL_NAME, type Library, numberPatterns, SPAN_COMMENT } from './library';
import { call, eachTo, lines, listOf, literal, type Part } from './source-text';
import type { TableFacts } from './table-facts';
import type { Timeframe } from './timeframes';

/** Unlike `pl.col`, this takes no name for a pattern. */
const column = (name: string) => `bars[${literal(name)}]`;

export const polars: Library = {
  imports: 'import polars as pl',
  packages: () => ['polars'],
  // polars refuses an hour without minutes, and a count with a decimal comma is text to it.
  readsTimes: ({ times, decimalMark }) =>
    times !== null &&
    !(times.kind === 'pattern' && /%[HI](?!.*%M)/.test(times.pattern)) &&
    !(times.kind === 'epoch' && decimalMark === ','),

  load: (facts) => lines(read(facts), dropMissing(facts, 'bars'), tidy(facts), '', SPAN_COMMENT, spans(facts)),

  select: ({ keys }, meta) =>
    lines(
      'data = bars.drop_nulls("label")',
      `X = data.drop(${[...keys.map(literal), `pl.selectors.matches(${LABEL_NAME})`].join(', ')})`,
      'X = X.select(pl.selectors.numeric() | pl.selectors.boolean())',
      meta && 'X = X.with_columns(side=data["label_side"])  # Known when the trade is entered.',
    ),

  features(facts, timeframes, meta) {
    const { close = '', high, low, adjustedClose } = facts.prices;
    const several = facts.symbol !== undefined;
    const over = several ? '.over("symbol")' : '';
    const keys = several ? '"symbol", "period"' : '"period"';
    const extreme = (name?: string) =>
      name === undefined ? column(close) : `${column(name)}.fill_null(${column(close)})`;
    return lines(
      call(
        'prices = pl.select',
        `high=${extreme(high)}`,
        `low=${extreme(low)}`,
        `close=${column(close)}`,
        facts.symbol !== undefined && `symbol=${column(facts.symbol)}.cast(pl.String).fill_null("")`,
        timeframes[0].unit !== 'bars' && `time=${timeOf(facts)}`,
      ),
      adjustedClose &&
        lines(
          `factor = (${column(adjustedClose)} / prices["close"]).fill_null(1)`,
          'prices = prices.with_columns(pl.col("high", "low", "close") * factor)',
        ),
      '',
      '',
      'def indicators():',
      INDICATORS_DOC,
      '    close = pl.col("close")',
      '    step = close.diff().abs().rolling_mean(14)',
      '    low, high = pl.col("low").rolling_min(20), pl.col("high").rolling_max(20)',
      '    return {',
      '        **{f"move_{n}": close.diff(n) / step for n in (1, 3, 12)},',
      '        "place_in_range": (close - low) / (high - low),',
      '        "volatility": step / close.abs(),',
      '        "volatility_change": step / step.shift(14),',
      '    }',
      '',
      '',
      'timeframes = {',
      ...timeframes.map((timeframe) => `    "${timeframe.name}": ${periodOf(timeframe, over)},`),
      '}',
      `features = prices.select(**${several ? `{key: each${over} for key, each in indicators().items()}` : 'indicators()'})`,
      'for name, period in timeframes.items():',
      '    fine = prices.with_columns(period=period)',
      `    coarse = fine.group_by(${keys}, maintain_order=True).agg(`,
      '        pl.max("high"), pl.min("low"), pl.last("close")',
      '    )',
      `    ${CLOSED_COMMENT}`,
      `    closed = {f"{key}_{name}": each.shift(1)${over} for key, each in indicators().items()}`,
      `    fine = fine.join(coarse.with_columns(**closed), [${keys}], "left", maintain_order="left")`,
      '    features = features.hstack(fine.select(*closed))',
      meta && 'features = features.with_columns(side=bars["label_side"])  # Known when the trade is entered.',
    );
  },

  save(facts, columns) {
    const { parquet, decimalMark } = facts;
    return lines(
      `columns = ${listOf(columns)}`,
      parquet
        ? call('saved = pl.read_parquet', 'PATH', 'columns=columns', 'glob=False')
        : `${call('saved = pl.read_csv', 'PATH', ...dialectOf(facts), 'infer_schema=False', 'glob=False')}[columns]`,
      dropMissing(facts, 'saved'),
      'saved = saved.hstack(pl.DataFrame(predictions, nan_to_null=True))',
      parquet
        ? 'saved.write_parquet(OUT)'
        : call('saved.write_csv', 'OUT', separatorOf(facts), decimalMark === ',' && 'decimal_comma=True'),
    );
  },
};

function separatorOf({ separator }: TableFacts): string | false {
  return separator !== ',' && `separator=${literal(separator)}`;
}

/** polars leaves the quotes within a column's name doubled, so such a header is given and not read. */
function dialectOf(facts: TableFacts): Part[] {
  const quoted = facts.names.some((name) => name.includes('"'));
  return [
    separatorOf(facts),
    ...(quoted ? ['has_header=False', 'skip_rows=1', `new_columns=${listOf(facts.names)}`] : []),
  ];
}

function read(facts: TableFacts): string {
  const { parquet, decimalMark, timeColumns, untidy, symbol } = facts;
  if (parquet) return 'bars = pl.read_parquet(PATH, glob=False)';
  const texts = [...timeColumns, ...(symbol === undefined ? [] : [symbol]), ...untidy];
  return call(
    'bars = pl.read_csv',
    'PATH',
    ...dialectOf(facts),
    decimalMark === ',' && 'decimal_comma=True',
    texts.length > 0 && `schema_overrides=${eachTo(texts, 'pl.String')}`,
    'infer_schema_length=None',
    'glob=False',
  );
}

function dropMissing({ hasMissingRows }: TableFacts, table: string): string | false {
  return hasMissingRows && `${table} = ${table}.filter(pl.col("label_outcome") != "missing")`;
}

function tidy(facts: TableFacts): string | false {
  const { litter, number } = numberPatterns(facts);
  return (
    facts.untidy.length > 0 &&
    lines(
      `for name in ${listOf(facts.untidy)}:`,
      `    text = bars[name].str.replace_all(${litter}, "")`,
      facts.decimalMark === ',' && '    text = text.str.replace(",", ".")',
      `    bars = bars.with_columns(text.str.extract(${number}).cast(pl.Float64))`,
    )
  );
}

function spans(facts: TableFacts): string {
  const { timeColumns, symbol, zoned } = facts;
  const over = symbol === undefined ? '' : `.over(${column(symbol)})`;
  const time = zoned
    ? timeOf(facts)
    : timeColumns.length > 1
      ? `pl.struct(${timeColumns.map(column).join(', ')})`
      : timeColumns.map(column).at(0);
  return lines(
    `start = ${time === undefined ? `pl.int_range(pl.len())${over}` : `${time}.rle_id()`}`,
    'bars = bars.with_columns(label_start=start.cast(pl.Int64))',
    'last_row = pl.int_range(pl.len()) + pl.col("label_bars").fill_null(0)',
    `bars = bars.with_columns(label_stop=pl.col("label_start").gather(last_row)${over})`,
  );
}

function timeOf({ timeColumns, times, parquet, utc }: TableFacts): string {
  if (times?.kind === 'epoch') {
    const count = `${column(timeColumns[0])}.cast(pl.Float64)`;
    const scale = { s: ' * 1e6', ms: ' * 1e3', us: '', ns: ' / 1e3', excel: ' * 864e8 - 25569 * 864e8' }[times.unit];
    return `(${count}${scale}).round().cast(pl.Int64).cast(pl.Datetime("us"))`;
  }
  const parts = timeColumns.map((name) => column(name) + (parquet ? '.cast(pl.String)' : ''));
  const pattern = times?.kind === 'pattern' && literal(times.pattern.replace('.%f', '%.f').replace('%z', '%#z'));
  return `${parts.length > 1 ? `(${parts.join(' + " " + ')})` : parts[0]}.str.to_datetime(${[pattern, utc && 'time_zone="UTC"'].filter(Boolean).join(', ')})`;
}

function periodOf({ unit, size }: Timeframe, over: string): string {
  if (unit === 'bars') return `pl.int_range(pl.len())${over} // ${size}`;
  return `pl.col("time").dt.truncate("${size}${{ minutes: 'm', weeks: 'w', months: 'mo' }[unit]}")`;
}
