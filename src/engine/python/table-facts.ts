import { formatOf } from '../../data/file-names';
import type { PriceFile, Spelling } from '../../data/price-file';

const ROWS_LOOKED_AT = 2000;
/** Python reads two-digit years as those from 1969 on, and polars from 1970. */
const FIRST_SHORT_YEAR = Date.UTC(1970, 0, 1);

/** How to turn the time columns into times: ISO 8601 or a native type, a pattern of strptime, or a count. */
export type TimeReading =
  { kind: 'iso' } | { kind: 'pattern'; pattern: string } | { kind: 'epoch'; unit: NonNullable<Spelling['epochUnit']> };

/** What code must know to load a labelled file. */
export interface TableFacts extends Pick<Spelling, 'separator' | 'decimalMark' | 'utc'> {
  parquet: boolean;
  names: string[];
  /** Date and time of day; none in a file without times. */
  timeColumns: string[];
  /** Null where no one rule reads them all. */
  times: TimeReading | null;
  /** Only where there are several symbols. */
  symbol: string | undefined;
  /** Where symbols may spell one instant in different zones. */
  zoned: boolean;
  /** Columns of numbers that come with currency signs, grouped thousands or words for "none". */
  untidy: string[];
  hasMissingRows: boolean;
  /** No features: what names a row, and the adjusted close, which knows of later splits and dividends. */
  keys: string[];
  /** The highs and lows are left out unless every symbol has them, and the adjusted close unless it is used. */
  prices: Pick<PriceFile['columns'], 'high' | 'low' | 'close' | 'adjustedClose'>;
}

export function tableFacts(file: PriceFile): TableFacts {
  const { columns, bars, spelling } = file;
  const timeColumns = [columns.time, columns.timeOfDay].filter((name) => name !== undefined);
  const symbol = bars.series.length > 1 ? columns.symbol : undefined;
  const times = timeReadingOf(file);
  const highLow = bars.series.every((series) => series.highLow);
  return {
    ...spelling,
    parquet: formatOf(file.path) === 'parquet',
    names: file.allColumnNames,
    timeColumns,
    times,
    symbol,
    zoned: symbol !== undefined && times !== null && !!spelling.strptime?.includes('%z'),
    untidy: untidyColumns(file, [...timeColumns, columns.symbol]),
    hasMissingRows: file.rowCount > bars.time.length,
    keys: [...timeColumns, columns.symbol, columns.adjustedClose].filter((name) => name !== undefined),
    prices: {
      ...(highLow && { high: columns.high, low: columns.low }),
      close: columns.close,
      adjustedClose: file.adjusted ? columns.adjustedClose : undefined,
    },
  };
}

function timeReadingOf({ spelling: { strptime, epochUnit }, bars, rows }: PriceFile): TimeReading | null {
  const { time, timeOfDay } = rows.roles;
  // Parquet's own type of time, whatever the source had.
  if (time?.kind === 'date' && rows.table.stored && !Array.isArray(rows.table.stored[time.index].values)) {
    return timeOfDay ? null : { kind: 'iso' };
  }
  if (epochUnit) return { kind: 'epoch', unit: epochUnit };
  if (!strptime) return null;
  if (strptime.includes('%y') && bars.series.some(({ from }) => bars.time[from] < FIRST_SHORT_YEAR)) return null;
  return /^%Y-%m-%d([ T]%H:%M(:%S(\.%f)?)?(%z)?)?$/.test(strptime)
    ? { kind: 'iso' }
    : { kind: 'pattern', pattern: strptime };
}

function untidyColumns(file: PriceFile, keys: (string | undefined)[]): string[] {
  const { table, infos } = file.rows;
  const { decimalMark, separator } = file.spelling;
  const mark = `[${decimalMark}]`;
  const tidy = new RegExp(`^(-?(\\d+${mark}?\\d*|${mark}\\d+)([eE][-+]?\\d+)?)?$`);
  const prices = Object.values(file.columns);
  const step = Math.ceil(file.rowCount / ROWS_LOOKED_AT);
  const looked = Array.from({ length: Math.ceil(file.rowCount / step) }, (_, index) => index * step);
  // One odd cell makes a whole column text. Rows without a close are where they gather.
  const { barOfRow } = file.rows.arrangement;
  for (let row = 0; barOfRow && row < file.rowCount && looked.length < 2 * ROWS_LOOKED_AT; row++) {
    if (barOfRow[row] < 0) looked.push(row);
  }
  const untidy = infos.filter(({ name, index, kind, isLabel }) => {
    if (keys.includes(name) || isLabel || (kind !== 'number' && !prices.includes(name))) return false;
    if (table.stored && !Array.isArray(table.stored[index].values)) return false;
    const cells = looked.map((row) => table.cell(row, index));
    if (!table.stored && decimalMark !== separator && cells.every((cell) => tidy.test(cell))) return false;
    // Dropping the "K" of "12.3K" would give another number.
    return prices.includes(name) || !cells.some((cell) => /\d\s*[%kKMB)]/.test(cell));
  });
  return untidy.map(({ name }) => name);
}
