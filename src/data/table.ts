import type { Crew } from '../core/crew';
import type { CellFormat, RowList, Tally } from './cells/cell-reader';
import type { CsvText } from './csv/record';
import type { StoredColumn } from './parquet/stored-column';

/** A table's sample has so many rows from its top, and then so many at even steps through the rest. */
export const TOP_ROWS = 16;
export const SPREAD_ROWS = 24;

export interface ColumnRequest {
  column: number;
  format: CellFormat;
  /** Reads rows that do not fit the columns too. */
  misfitsToo?: boolean;
}

/** One column, read from top to bottom. */
export interface Column extends Tally {
  /** One a row; NaN where the cell is empty or unreadable. For text, a position in `texts`. */
  values: Float64Array;
  texts: string[];
}

/** Where a column's cells lie, with their quotes. */
export interface CellSpans {
  column: number;
  /** By row: 256 times the cell's offset in its row, plus its length. 0 where the row must be split to tell. */
  spans: Int32Array;
}

/** The rows of a table as text, ready to be copied out. */
export interface CsvRows extends CsvText {
  starts: Int32Array;
  /** Before the line end. */
  ends: Int32Array;
  /** The number of cells in every row, or null where rows differ. */
  width: number | null;
  /** Those of the times, which are copied once more as `label_end`. */
  times: CellSpans | null;
}

/** How a table with columns for each symbol turns into one with a row for each symbol and time. */
export interface WidePlan {
  /** Of the long table: the common columns, the symbol, then the fields. */
  names: string[];
  /** Columns that belong to no symbol, such as the time. */
  common: number[];
  /** Each symbol's column for each field; -1 where it has none. */
  symbols: { name: string; columns: number[] }[];
}

/** Rows and columns, whatever the file's format, before any of them has a meaning. */
export interface Table {
  /** The file's name, for messages. */
  readonly name: string;
  /** The rows that name the columns: none, one, or one for each level of a pandas header. */
  readonly header: readonly string[][];
  /** The cells of some rows from the top and from all over the file, column by column. */
  readonly sample: readonly string[][];
  readonly rowCount: number;
  /** The columns with their types, where the file has types. */
  readonly stored?: StoredColumn[];
  read(requests: ColumnRequest[], crew: Crew): Promise<Column[]>;
  /** Reads on the calling thread. */
  readNow(request: ColumnRequest): Column;
  /** Rows whose cells cannot be matched to the columns, and so read as empty; and the most cells in any row. */
  irregular(): { rows: RowList; width: number };
  cell(row: number, column: number): string;
  /** Null where the file has no lines. */
  lineOf(row: number): number | null;
  lengthen(plan: WidePlan): Table;
  asCsv(): CsvRows;
}

/** Such as "AAPL.csv, line 12". */
export function placeOf(table: Table, row: number): string {
  const line = table.lineOf(row);
  return `${table.name}, ${line === null ? `row ${row + 1}` : `line ${line}`}`;
}
