import { Ascii, POWERS_OF_TEN } from '../cells/ascii';
import type { CsvRecord } from '../csv/record';

const SIGNIFICANT_DIGITS = 12;
/** In 65,536ths. */
const LOG10_OF_2 = 19_728;
const DOUBLE = new Float64Array(1);
const DOUBLE_WORDS = new Int32Array(DOUBLE.buffer);
const FOUR_ZEROS = 0x30303030;
/** The four digits of each number below 10,000, as one little-endian word. */
const FOUR_DIGITS = new Int32Array(10_000);
for (let value = 0; value < FOUR_DIGITS.length; value++) {
  FOUR_DIGITS[value] = (FOUR_DIGITS[(value / 10) | 0] >>> 8 || 0x303030) | ((Ascii.zero + (value % 10)) << 24);
}

/** The text as a cell, quoted if it must be. */
export function csvCell(text: string, separator: string): string {
  return text.includes(separator) || /["\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Text that is built byte by byte. Its methods do not check for room: call `reserve` first. */
export class ByteSink {
  length = 0;
  private bytes = new Uint8Array(2 ** 16);
  private view = new DataView(this.bytes.buffer);

  reserve(room: number): void {
    // Words are written whole, and so may reach past the end.
    const needed = this.length + room + 16;
    if (needed <= this.bytes.length) return;
    const bytes = new Uint8Array(2 * needed);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }

  /** What was written, which stays valid until more is. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  byte(byte: number): void {
    this.bytes[this.length++] = byte;
  }

  copy(source: Uint8Array, from: number, to: number): void {
    const { bytes } = this;
    let { length } = this;
    for (let at = from; at < to; at++) bytes[length++] = source[at];
    this.length = length;
  }

  /** Four bytes at a time, from a source with at least three to spare after `to`. */
  copyWords(source: DataView, from: number, to: number): void {
    const { view } = this;
    const shift = this.length - from;
    for (let at = from; at < to; at += 4) view.setInt32(at + shift, source.getInt32(at, true), true);
    this.length = to + shift;
  }

  text(text: string): void {
    this.length += Buffer.from(this.bytes.buffer).write(text, this.length);
  }

  /** A cell as the file has it, with its quotes. Nothing past the record's last cell. */
  cell(record: CsvRecord, column: number, separator: string): void {
    if (column >= record.count) return;
    if (!record.plain) return this.text(csvCell(record.cell(column), separator));
    const quotes = record.cells[record.to[column]] === Ascii.quote ? 1 : 0;
    this.copy(record.cells, record.from[column] - quotes, record.to[column] + quotes);
  }

  /** A whole number below 2 ** 31. */
  integer(value: number): void {
    this.bytes[this.length] = Ascii.minus;
    this.length += +(value < 0);
    value = Math.abs(value);
    if (value < 10_000) return this.padded(value, 1 + +(value > 9) + +(value > 99) + +(value > 999));
    this.integer((value / 10_000) | 0);
    this.padded(value % 10_000, 4);
  }

  /** Exactly `digits` digits, four at most. */
  padded(value: number, digits: number): void {
    this.view.setInt32(this.length, FOUR_DIGITS[value] >> (32 - 8 * digits), true);
    this.length += digits;
  }

  /** `values[index]` to 12 significant digits; nothing for NaN. It takes the array, as passing a double would box it. */
  decimal(values: Float64Array, index: number, mark: number): void {
    const value = values[index];
    if ((value | 0) === value) return this.integer(value | 0);
    const size = Math.abs(value);
    if (!(size >= 1e-9 && size < 1e10)) {
      if (Number.isFinite(value))
        this.text(value.toExponential(SIGNIFICANT_DIGITS - 1).replace('.', String.fromCharCode(mark)));
      return;
    }

    // The binary exponent gives the decimal one to within 1, and without a branch to mispredict.
    DOUBLE[0] = size;
    let decimals = SIGNIFICANT_DIGITS - 1 - (Math.imul((DOUBLE_WORDS[1] >> 20) - 1023, LOG10_OF_2) >> 16);
    decimals -= +(size * POWERS_OF_TEN[decimals] >= 1e12 - 0.5);
    const digits = Math.floor(size * POWERS_OF_TEN[decimals] + 0.5);
    const upper = ((digits + 0.5) * 1e-8) | 0;
    const lower = (digits - upper * 1e8) | 0;
    const middle = (lower / 10_000) | 0;

    const { bytes, view } = this;
    let at = this.length;
    bytes[at] = Ascii.minus;
    at += +(value < 0);
    const point = at + Math.max(SIGNIFICANT_DIGITS - decimals, 1);
    // The digits go one place to the right of their own; those before the mark are then moved back.
    const first = at + Math.max(decimals - SIGNIFICANT_DIGITS + 2, 1);
    view.setInt32(at, FOUR_ZEROS, true);
    view.setInt32(at + 4, FOUR_ZEROS, true);
    view.setInt32(at + 8, FOUR_ZEROS, true);
    view.setInt32(first, FOUR_DIGITS[upper], true);
    view.setInt32(first + 4, FOUR_DIGITS[middle], true);
    view.setInt32(first + 8, FOUR_DIGITS[lower - middle * 10_000], true);
    if (decimals < SIGNIFICANT_DIGITS) for (; at < point; at++) bytes[at] = bytes[at + 1];
    bytes[point] = mark;

    let end = first + SIGNIFICANT_DIGITS;
    while (bytes[end - 1] === Ascii.zero) end--;
    this.length = end - 1 === point ? point : end;
  }
}
