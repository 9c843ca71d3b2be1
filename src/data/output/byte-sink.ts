import { Ascii, POWERS_OF_TEN } from '../cells/ascii';
import type { CsvRecord } from '../csv/record';

const enum Digits {
  significant = 12,
  /** Decimal digits in a binary one, in 65,536ths. */
  perBit = 19_728,
  /** The binary exponent of 1e-9, which stands in for that of 0. */
  leastExponent = -30,
  zeros = 0x30303030,
}

/** The digits of a number below 10,000 as one little-endian word. Multiplying and shifting divides by 100 and by 10. */
function fourDigits(value: number): number {
  const hundreds = Math.imul(value, 5243) >> 19;
  const pairs = hundreds | ((value - Math.imul(hundreds, 100)) << 16);
  const tens = (Math.imul(pairs, 103) >> 10) & 0x000f000f;
  return tens | ((pairs - Math.imul(tens, 10)) << 8) | 0x30303030;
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
    this.view.setInt32(this.length, fourDigits(value) >> (32 - 8 * digits), true);
    this.length += digits;
  }

  /** `values[index]` to 12 significant digits; nothing for NaN. It takes the array, as passing a double would box it. */
  decimal(values: Float64Array, index: number, mark: number): void {
    // Adding 0 takes the sign off -0.
    const value = values[index] + 0;
    const size = Math.abs(value);
    if (size !== 0 && !(size >= 1e-9 && size < 1e10)) return this.extreme(values, index, mark);

    // The binary exponent gives the decimal one, or one less.
    const { bytes, view } = this;
    view.setFloat64(this.length, value, true);
    const bits = view.getInt32(this.length + 4, true);
    const exponent = Math.max(((bits >> 20) & 0x7ff) - 1023, Digits.leastExponent);
    let decimals = Digits.significant - 1 - (Math.imul(exponent, Digits.perBit) >> 16);
    decimals -= ((size * POWERS_OF_TEN[decimals] + 1) * 1e-12) | 0;
    const digits = Math.floor(size * POWERS_OF_TEN[decimals] + 0.5);
    const upper = ((digits + 0.5) * 1e-8) | 0;
    const lower = (digits - upper * 1e8) | 0;
    const middle = (lower / 10_000) | 0;

    bytes[this.length] = Ascii.minus;
    const start = this.length + (bits >>> 31);
    const point = start + Math.max(Digits.significant - decimals, 1);
    // The digits go one place to the right of their own, after any zeros. Those before the mark are then moved back.
    const first = start + Math.max(decimals - Digits.significant + 2, 1);
    view.setInt32(start, Digits.zeros, true);
    view.setInt32(start + 4, Digits.zeros, true);
    view.setInt32(start + 8, Digits.zeros, true);
    view.setInt32(first, fourDigits(upper), true);
    view.setInt32(first + 4, fourDigits(middle), true);
    view.setInt32(first + 8, fourDigits(lower - middle * 10_000), true);
    for (let at = start; at < point; at++) bytes[at] = bytes[at + 1];
    bytes[point] = mark;

    let end = first + Digits.significant;
    while (bytes[end - 1] === Ascii.zero) end--;
    // Drops a mark with nothing after it.
    this.length = end - ((end - point - 2) >>> 31);
  }

  private extreme(values: Float64Array, index: number, mark: number): void {
    const value = values[index];
    if (Number.isFinite(value))
      this.text(value.toExponential(Digits.significant - 1).replace('.', String.fromCharCode(mark)));
  }
}
