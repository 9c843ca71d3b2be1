import { Ascii, POWERS_OF_TEN } from '../cells/ascii';
import type { CsvRecord } from '../csv/record';

const enum Digits {
  /** Those written after the decimal mark and its zeros. The first may be one more zero. */
  decimals = 12,
  /** Decimal digits in a binary one, in 65,536ths. */
  perBit = 19_728,
  zeros = 0x30303030,
}

/** The digits of each number below 10,000, as one little-endian word. */
const FOUR_DIGITS = new Int32Array(10_000);
for (let value = 0; value < FOUR_DIGITS.length; value++) {
  FOUR_DIGITS[value] = (FOUR_DIGITS[(value / 10) | 0] >>> 8) | ((value % 10) << 24) | Digits.zeros;
}

/** The text as a cell, quoted if it must be. */
export function csvCell(text: string, separator: string): string {
  return text.includes(separator) || /["\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Text that is built byte by byte. Its methods do not check for room: call `reserve` first. Signs and lengths of
 * numbers are as good as random, so they are found by arithmetic and not by branches.
 */
export class ByteSink {
  length = 0;
  private bytes = new Uint8Array(2 ** 16);
  private view = new DataView(this.bytes.buffer);

  reserve(room: number): void {
    // Words are written whole, and so may reach past the end.
    const needed = this.length + room + 32;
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

  /** Copies UTF-8, with 16 bytes to spare after `to`, as doubles: no eight bytes of it make a NaN, which might change. */
  copyWords(source: DataView, from: number, to: number): void {
    const { view } = this;
    const shift = this.length - from;
    for (let at = from; at < to; at += 16) {
      view.setFloat64(at + shift, source.getFloat64(at, true), true);
      view.setFloat64(at + shift + 8, source.getFloat64(at + 8, true), true);
    }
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
    this.length += value >>> 31;
    const size = (value ^ (value >> 31)) - (value >> 31);
    if (size < 10_000) return this.padded(size, 1 + ((9 - size) >>> 31) + ((99 - size) >>> 31) + ((999 - size) >>> 31));
    this.integer((size / 10_000) | 0);
    this.padded(size % 10_000, 4);
  }

  /** Exactly `digits` digits, four at most. */
  padded(value: number, digits: number): void {
    this.view.setInt32(this.length, FOUR_DIGITS[value] >> (32 - 8 * digits), true);
    this.length += digits;
  }

  /** `values[index]` to at least 11 significant digits; nothing for NaN. It takes the array, as passing a double would box it. */
  decimal(values: Float64Array, index: number, mark: number): void {
    const size = Math.abs(values[index]);
    if (!(size >= 1e-9 && size < 1e9)) return this.unusual(values, index, mark);

    // The binary exponent tells how many zeros follow the mark, or how many digits the whole part takes from the decimals.
    const { view } = this;
    view.setFloat64(this.length, values[index], true);
    const bits = view.getInt32(this.length + 4, true);
    const shift = Math.imul(1022 - ((bits >> 20) & 0x7ff), Digits.perBit) >> 16;
    let whole = size | 0;
    let decimals = Math.floor((size - whole) * POWERS_OF_TEN[Digits.decimals + shift + (shift >>> 31)] + 0.5);
    if (shift < 0) decimals *= POWERS_OF_TEN[~shift];
    if (decimals === 1e12) {
      whole++;
      decimals = 0;
    }

    view.setUint8(this.length, Ascii.minus);
    this.length += bits >>> 31;
    if (whole < 10) view.setUint8(this.length++, Ascii.zero + whole);
    else this.integer(whole);
    if (decimals === 0) return;

    const upper = ((decimals + 0.5) * 1e-8) | 0;
    const lower = (decimals - upper * 1e8) | 0;
    const middle = (lower / 10_000) | 0;
    const point = this.length;
    const first = point + 1 + Math.max(shift, 0);
    view.setInt32(point, mark | (Digits.zeros << 8), true);
    view.setInt32(point + 4, Digits.zeros, true);
    view.setInt32(point + 8, Digits.zeros, true);
    view.setInt32(first, FOUR_DIGITS[upper], true);
    view.setInt32(first + 4, FOUR_DIGITS[middle], true);
    view.setInt32(first + 8, FOUR_DIGITS[lower - Math.imul(middle, 10_000)], true);

    let end = first + Digits.decimals;
    while (view.getUint8(end - 1) === Ascii.zero) end--;
    this.length = end;
  }

  private unusual(values: Float64Array, index: number, mark: number): void {
    const value = values[index];
    if (value === 0) this.byte(Ascii.zero);
    else if (Number.isFinite(value))
      this.text(`${Number(value.toPrecision(Digits.decimals))}`.replace('.', String.fromCharCode(mark)));
  }
}
