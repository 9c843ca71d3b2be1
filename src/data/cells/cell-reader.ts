import { textOf } from './ascii';

export type DecimalMark = '.' | ',';
export type DateOrder = 'ymd' | 'dmy' | 'mdy' | 'ym';
export type TimeUnit = 's' | 'ms' | 'us' | 'ns' | 'excel';

export type TimeFormat =
  /** Two-digit years fall in the hundred years from `firstYear` on. */
  { kind: 'calendar'; order: DateOrder; firstYear: number } | { kind: 'epoch'; unit: TimeUnit };

export type CellFormat =
  | { kind: 'number'; mark: DecimalMark }
  | TimeFormat
  /** A time of day. Where it is all digits, `digits` is their number with leading zeros: 4 for HHMM, 6 for HHMMSS. */
  | { kind: 'clock'; digits: number }
  /** Gives up past `most` different texts. */
  | { kind: 'text'; most?: number };

/** What some cell of a column had. */
export const enum Trait {
  value = 1,
  /** A number that cannot be read with the other decimal mark. */
  provesMark = 2,
  /** A number such as 1.234, which the other decimal mark gives another value. */
  doubtsMark = 4,
  /** A whole number such as 007, which is more likely a code. */
  leadingZero = 8,
  /** A currency, a percent sign or the like. */
  affix = 16,
  decimals = 32,
  /** More than a double holds: over 15 digits of a whole number, or parts of a microsecond. */
  excessDigits = 64,
  clock = 128,
  zone = 256,
  noZone = 512,
  shortYear = 1024,
  /** A date that would be read otherwise, or not at all, in another order. */
  orderMatters = 2048,
}

/** How many rows there are of some kind, and the first few of them. */
export interface RowList {
  count: number;
  first: number[];
}

export interface Tally {
  traits: number;
  unreadable: RowList;
}

const ROWS_LISTED = 5;

export function noRows(): RowList {
  return { count: 0, first: [] };
}

export function addRow(rows: RowList, row: number): void {
  if (rows.count++ < ROWS_LISTED) rows.first.push(row);
}

/** Adds `more`, whose rows are numbered `shift` too high. */
export function addRows(rows: RowList, more: RowList, shift: number): void {
  rows.count += more.count;
  rows.first = [...rows.first, ...more.first.map((row) => row - shift)].slice(0, ROWS_LISTED);
}

const NO_VALUE =
  /^(|[-–—.?]+|#?n[./]?[ad]\.?|[-+]?(nan|inf(inity)?)|nat|null|none|nil|missing|<na>|\\n|#[a-z/0 ]+[!?]?)$/i;

/** Whether the text is one of the ways to say that there is no value. */
export function isBlank(text: string): boolean {
  return NO_VALUE.test(text.trim());
}

/** With ASCII for the full-width digits and marks of East Asian keyboards. */
export function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

export interface Skimmer {
  /**
   * Reads on from `at` for as long as the bytes are spelled like those of earlier cells, stores the value, and gives
   * where it stopped, or -1. Only if the cell ends there has it been read. It spares the scanner a second look at each
   * byte, and never passes a quote, a line end or `separator`.
   */
  skim(file: DataView, at: number, row: number, separator: number): number;
}

/** Reads the cells of one column from their bytes into `values`. */
export abstract class CellReader {
  protected traits = 0;
  private unreadable = noRows();

  constructor(readonly values: Float64Array) {}

  /** Stores the cell's value, or gives false. The cell is not empty. */
  protected abstract parse(bytes: Uint8Array, from: number, to: number, row: number): boolean;

  read(bytes: Uint8Array, from: number, to: number, row: number): void {
    if (from < to && this.parse(bytes, from, to, row)) return;
    this.values[row] = NaN;
    if (from < to) this.readOddCell(textOf(bytes, from, to), row);
  }

  private readOddCell(text: string, row: number): void {
    if (isBlank(text)) return;
    const plain = narrowed(text);
    if (plain === text) return addRow(this.unreadable, row);
    const bytes = new TextEncoder().encode(plain);
    this.read(bytes, 0, bytes.length, row);
  }

  /** What was met since the last call. */
  takeTally(): Tally & { texts: string[] } {
    const tally = { traits: this.traits, unreadable: this.unreadable, texts: [] };
    this.traits = 0;
    this.unreadable = noRows();
    return tally;
  }
}
