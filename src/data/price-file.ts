import type { BarColumns, Bars } from '../core/bars';
import type { Reading } from './reading-options';

export interface Source {
  path: string;
  /** Unsaved edits, read in place of what is on disk. */
  bytes?: Uint8Array;
}

/** Enough to tell that a file has changed. */
export interface Fingerprint {
  bytes: number;
  crc32: number;
}

/** Something that was found while reading, and that the user should know. */
export interface Note {
  severity: 'information' | 'warning';
  message: string;
}

export type Role = 'time' | 'timeOfDay' | 'symbol' | 'open' | 'high' | 'low' | 'close' | 'adjustedClose';

/** A file of prices, read whole. */
export interface PriceFile extends BarColumns {
  path: string;
  /** Of the bytes as stored, before any decompression or decoding. */
  fingerprint(): Fingerprint;
  bars: Bars;
  /** The columns of the labelled file that come from the source, in order. */
  columnNames: string[];
  /** Which of them was taken for what. */
  columns: Partial<Record<Role, string>>;
  /** Every choice that was made, by the user or by us. Reading the file with it gives the same bars. */
  reading: Reading;
  /** True where prices were scaled by an adjusted close. */
  adjusted: boolean;
  notes: Note[];
  /** The rows of the labelled file: the bars, and the rows that have no close or no time. */
  rowCount: number;
  /** The bar's line in the source, from 1. Null where the source has no lines. */
  lineOfBar(bar: number): number | null;
  /** The bar's place among the source's data rows, from 0, as pandas numbers them. */
  sourceRowOfBar(bar: number): number;
}

export type OutputFormat = 'csv' | 'csv.gz' | 'parquet';

export interface Output {
  /** An open file, or 1 for standard output. Written from its start to its end, in order. */
  fd: number;
  format: OutputFormat;
  /** Leaves the source's cells out, but for the time (in ISO) and the symbol (where there are several). */
  onlyLabels: boolean;
}
