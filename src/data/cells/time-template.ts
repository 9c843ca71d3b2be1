import { Ascii } from './ascii';

/** No longer than the padding after a file. */
const MOST_BYTES = 32;

/**
 * The last time that was read in full. Most rows spell theirs in the very same bytes but for hour, minute and second,
 * so comparing a few words takes the place of reading the date and the zone again.
 */
export class TimeTemplate {
  private source: Uint8Array = new Uint8Array();
  private from = 0;
  /** 0 while there is nothing to match. */
  private length = 0;
  /** From the start of the cell. */
  private hourAt = 0;
  /** The time, and once `words` are made, the time less its `fields`. */
  private readonly base = new Float64Array(1);
  /** The cell's bytes, and 0xff for each that must match. */
  private readonly words = new Int32Array(MOST_BYTES / 4);
  private readonly masks = new Int32Array(MOST_BYTES / 4);
  private readonly cell = new Uint8Array(this.words.buffer);
  private readonly mask = new Uint8Array(this.masks.buffer);
  private readonly view = new DataView(this.words.buffer);
  /** How many of hour, minute and second may differ; -1 until `words` are made. */
  private fields = -1;
  /** The separator that the cell is known not to hold. */
  private separator = -1;
  /** Cells learned since one matched. Where times never repeat, trying costs more than it saves. */
  private misses = 0;

  learn(bytes: Uint8Array, from: number, to: number, hourAt: number, values: Float64Array, row: number): void {
    this.length = to - from <= MOST_BYTES && (++this.misses < 4 || this.misses % 64 === 0) ? to - from : 0;
    this.source = bytes;
    this.from = from;
    this.hourAt = hourAt - from;
    this.base[0] = values[row];
    this.fields = -1;
  }

  /** As `CellReader.skim`. */
  match(file: DataView, from: number, values: Float64Array, row: number, separator: number): number {
    if (this.length === 0 || (this.fields < 0 && !this.prepare(separator)) || separator !== this.separator) return -1;
    const { words, masks, length } = this;
    let difference = 0;
    for (let at = 0; at < length; at += 4)
      difference |= (file.getInt32(from + at, true) ^ words[at >> 2]) & masks[at >> 2];
    const seconds = difference === 0 ? secondsAt(file, from + this.hourAt, this.fields) : -1;
    if (seconds < 0) return -1;
    values[row] = this.base[0] + seconds * 1000;
    this.misses = 0;
    return from + length;
  }

  private prepare(separator: number): boolean {
    const { source, from, hourAt, length, cell, mask } = this;
    let fits = Number.isInteger(this.base[0]);
    for (let at = 0; at < MOST_BYTES; at++) {
      cell[at] = at < length ? source[from + at] : Ascii.zero;
      mask[at] = at < length ? 0xff : 0;
      if (cell[at] === separator || cell[at] === Ascii.quote || cell[at] < Ascii.space) fits = false;
    }
    let fields = 0;
    if (hourAt >= 0 && hourAt + 5 <= length && cell[hourAt + 2] === Ascii.colon) {
      fields = hourAt + 8 <= length && cell[hourAt + 5] === Ascii.colon ? 3 : 2;
    }
    const seconds = secondsAt(this.view, hourAt, fields);
    if (!fits || seconds < 0) {
      this.length = 0;
      return false;
    }
    for (let field = 0; field < fields; field++) mask[hourAt + 3 * field] = mask[hourAt + 3 * field + 1] = 0;
    this.base[0] -= seconds * 1000;
    this.fields = fields;
    this.separator = separator;
    return true;
  }
}

/** The seconds in the first `fields` of HH:MM:SS; -1 unless each is two digits in its usual range. */
function secondsAt(view: DataView, at: number, fields: number): number {
  let seconds = 0;
  for (let field = 0; field < fields; field++) {
    const tens = view.getUint8(at + 3 * field) - Ascii.zero;
    const ones = view.getUint8(at + 3 * field + 1) - Ascii.zero;
    if (tens >>> 0 > 5 || ones >>> 0 > 9 || (field === 0 && tens * 10 + ones > 23)) return -1;
    seconds = seconds * 60 + tens * 10 + ones;
  }
  return fields === 2 ? seconds * 60 : seconds;
}
