import type { BarColumns, Bars } from '../core/bars';
import type { Arrangement, Symbols } from './bars/arrange';
import type { DecimalMark, TimeFormat, TimeUnit } from './cells/cell-reader';
import type { Fingerprint } from './fingerprint';
import type { Roles } from './layout/by-values';
import type { ColumnInfo } from './layout/columns';
import type { Reading } from './reading-options';
import type { Table } from './table';

export interface Source {
  path: string;
  /** Unsaved edits, read in place of what is on disk. */
  bytes?: Uint8Array;
}

/** Something that was found while reading, and that the user should know. */
export interface Note {
  severity: 'information' | 'warning';
  message: string;
}

export type Role = 'time' | 'timeOfDay' | 'symbol' | 'open' | 'high' | 'low' | 'close' | 'adjustedClose';

/** How the labelled CSV spells its cells, for code that loads it. It is UTF-8 and has one header row. */
export interface Spelling {
  separator: string;
  decimalMark: DecimalMark;
  thousandsMark: string | null;
  /**
   * The pattern of `label_end` and of the time column, with the time of day after a space where that has its own column.
   * Null where times are counted or absent, or where no one pattern fits.
   */
  strptime: string | null;
  /** Where times are counted. `excel` is days since 30 December 1899. */
  epochUnit: TimeUnit | null;
  /** True where the file gives an epoch or an offset, so that its times are known in UTC. */
  utc: boolean;
}

/** What the writer needs of the source. Arrays are by row. */
export interface SourceRows {
  table: Table;
  infos: ColumnInfo[];
  roles: Roles;
  arrangement: Arrangement;
  /** The positions of `columnNames` in the table. */
  keptColumns: number[];
  time: Float64Array | null;
  timeFormat: TimeFormat | null;
  symbols: Symbols | null;
}

/** A file of prices, read whole. */
export interface PriceFile extends BarColumns {
  path: string;
  /** Of the bytes as stored, before any decompression or decoding. */
  fingerprint(): Promise<Fingerprint>;
  bars: Bars;
  /** The columns of the labelled file that come from the source, in order. */
  columnNames: string[];
  /** The same with the columns of an earlier labelling, which can still be read by name. */
  allColumnNames: string[];
  /** Which of them was taken for what. */
  columns: Partial<Record<Role, string>>;
  /** Every choice that was made, by the user or by us. Reading the file with it gives the same bars. */
  reading: Reading;
  spelling: Spelling;
  /** True where prices were scaled by an adjusted close. */
  adjusted: boolean;
  notes: Note[];
  /** The rows of the labelled file: the bars, and the rows that have no close or no time. */
  rowCount: number;
  /** The bar's line in the source, from 1. Null where the source has no lines. */
  lineOfBar(bar: number): number | null;
  /** The bar's place among the source's data rows, from 0, as pandas numbers them. */
  sourceRowOfBar(bar: number): number;
  /** The cell as the source has it, without its quotes. */
  cellText(column: string, bar: number): string;
  /** The bar's time as the source spells it. Null where it has none. */
  timeTextOfBar(bar: number): string | null;
  rows: SourceRows;
}

export type OutputFormat = 'csv' | 'csv.gz' | 'parquet';

export interface Output {
  /** An open file, or 1 for standard output. Written from its start to its end, in order. */
  fd: number;
  format: OutputFormat;
  /** Leaves the source's cells out, but for the time (in ISO) and the symbol (where there are several). */
  onlyLabels: boolean;
}
