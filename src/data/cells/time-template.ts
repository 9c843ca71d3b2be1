import { Ascii } from './ascii';

/** No longer than the padding after a file. */
const MOST_BYTES = 32;
/** Where times never match, preparing for them costs more than it saves, so only so many tries are made. */
const MISSES_BETWEEN_TRIES = 64;

/** A time that was read in full, and where its parts are. Offsets are into `bytes`; -1 where there is no such part. */
export interface SpelledTime {
  bytes: Uint8Array;
  from: number;
  to: number;
  /** Of two digits. */
  dayAt: number;
  daysInMonth: number;
  /** On a 24-hour clock. */
  hourAt: number;
}

/**
 * The last time that was read in full. Most rows spell theirs in the very same bytes but for day, hour, minute and
 * second, so comparing a few words takes the place of reading the month, the year and the zone again.
 */
export class TimeTemplate {
  /** 0 while there is nothing to match. */
  private length = 0;
  /** The cell's bytes, and 0xff for each that must match. */
  private readonly words = new Int32Array(MOST_BYTES / 4);
  private readonly masks = new Int32Array(MOST_BYTES / 4);
  private readonly cell = new Uint8Array(this.words.buffer);
  private readonly mask = new Uint8Array(this.masks.buffer);
  private readonly view = new DataView(this.words.buffer);
  /** From the start of the cell. */
  private dayAt = -1;
  private hourAt = -1;
  private hasSeconds = false;
  private daysInMonth = 0;
  /** The time less the parts that may differ: its whole seconds, and its milliseconds. */
  private readonly base = new Float64Array(2);
  /** The last byte that ends cells and that the template is known not to hold. */
  private separator = -1;
  private misses = 0;

  learn({ bytes, from, to, dayAt, daysInMonth, hourAt }: SpelledTime, values: Float64Array, row: number): void {
    const { cell, mask } = this;
    this.length = 0;
    if (++this.misses > 4 && this.misses % MISSES_BETWEEN_TRIES !== 0) return;
    if (to - from > MOST_BYTES || !Number.isInteger(values[row])) return;
    cell.set(bytes.subarray(from, to));
    mask.fill(0xff).fill(0, to - from);

    const hasMinutes = hourAt >= 0 && hourAt + 5 <= to && bytes[hourAt + 2] === Ascii.colon;
    this.hasSeconds = hasMinutes && hourAt + 8 <= to && bytes[hourAt + 5] === Ascii.colon;
    this.hourAt = hasMinutes ? hourAt - from : -1;
    this.dayAt = dayAt >= 0 ? dayAt - from : -1;
    this.daysInMonth = daysInMonth;
    const seconds = this.secondsAt(this.view, 0);
    if (seconds < 0) return;
    const free = [
      this.dayAt,
      ...(hasMinutes ? [0, 3, 6].slice(0, this.hasSeconds ? 3 : 2).map((at) => this.hourAt + at) : []),
    ];
    for (const at of free) if (at >= 0) mask.fill(0, at, at + 2);
    const whole = Math.floor(values[row] / 1000);
    this.base.set([whole - seconds, values[row] - whole * 1000]);
    this.length = to - from;
    this.separator = -1;
  }

  /** As `Skimmer.skim`. */
  match(file: DataView, from: number, values: Float64Array, row: number, separator: number): number {
    if (separator !== this.separator) this.check(separator);
    const { words, masks, length } = this;
    if (length === 0) return -1;
    let difference = 0;
    for (let at = 0; at < length; at += 4)
      difference |= (file.getInt32(from + at, true) ^ words[at >> 2]) & masks[at >> 2];
    const seconds = this.secondsAt(file, from);
    if (difference !== 0 || seconds < 0) return -1;
    values[row] = (this.base[0] + seconds) * 1000 + this.base[1];
    this.misses = 0;
    return from + length;
  }

  private check(separator: number): void {
    const ends = (byte: number) => byte === separator || byte === Ascii.quote || byte < Ascii.space;
    if (this.cell.subarray(0, this.length).some(ends)) this.length = 0;
    this.separator = separator;
  }

  /** What the parts that may differ add up to; -1 unless each is two digits in its range. */
  private secondsAt(view: DataView, from: number): number {
    const day = this.dayAt < 0 ? 1 : twoDigits(view.getUint16(from + this.dayAt));
    const hourAt = from + this.hourAt;
    const hour = this.hourAt < 0 ? 0 : twoDigits(view.getUint16(hourAt));
    const minute = this.hourAt < 0 ? 0 : twoDigits(view.getUint16(hourAt + 3));
    const second = this.hasSeconds ? twoDigits(view.getUint16(hourAt + 6)) : 0;
    if (day < 1 || day > this.daysInMonth || hour > 23 || minute > 59 || second > 59) return -1;
    return day * 86_400 + hour * 3600 + minute * 60 + second;
  }
}

/** Above 99 unless both bytes are digits. */
function twoDigits(pair: number): number {
  const digits = pair ^ 0x3030;
  return (digits >> 8) * 10 + (digits & 0xff) + (((digits + 0x0606) | digits) & 0xf0f0) * 8;
}
