import { type Options, parse } from 'csv-parse/sync';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/wording';
import { Ascii, isLineEnd, textOf } from '../cells/ascii';
import type { Skimmer } from '../cells/cell-reader';
import { LIMITS, megabytes } from '../limits';
import { withPadding } from '../load-bytes';
import { countLines } from './lines';

/** UTF-8 in shared, padded memory. */
export interface CsvText {
  name: string;
  bytes: Uint8Array;
  separator: string;
}

/** The grammar of every file. Like pandas and Excel, it takes a quote inside a cell as any other character. */
export function grammar(separator: string): Options {
  return {
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
  };
}

export function faultAt(text: Omit<CsvText, 'separator'>, offset: number, cause: string): InputError {
  return new InputError(`${text.name}, line ${countLines(text.bytes, 0, offset) + 1}: ${cause}`);
}

export const LINE_TOO_LONG = `the line is longer than the limit of ${megabytes(LIMITS.lineBytes)}.`;
export const UNCLOSED_QUOTE = 'a quote opens here and is never closed.';
export const TOO_MANY_CELLS = `the row has more than the limit of ${counted(LIMITS.columns, 'column')}.`;

const NO_SKIMMERS: readonly (Skimmer | null)[] = [];

/**
 * One record at a time, as ranges of bytes. A plain record (one line, with quotes only around whole cells) is split
 * where it lies. Any other is parsed by csv-parse.
 */
export class CsvRecord {
  /** Holds the cells: the file itself if the record is plain. */
  cells: Uint8Array;
  plain = true;
  count = 0;
  readonly from = new Int32Array(LIMITS.columns + 1);
  readonly to = new Int32Array(LIMITS.columns + 1);
  /** 1 where a cell's reader has read it already. */
  readonly skimmed = new Uint8Array(LIMITS.columns + 1);
  /** In the file: where the record ends, and where the next one starts. */
  end = 0;
  next = 0;

  private readonly file: Uint8Array;
  private readonly view: DataView;
  private readonly separator: number;

  constructor(private readonly text: CsvText) {
    this.cells = this.file = withPadding(text.bytes);
    this.view = new DataView(this.file.buffer, this.file.byteOffset);
    this.separator = text.separator.charCodeAt(0);
  }

  /** Moves to the record at `start`. Columns that have a reader in `skimmers` are skimmed into `row` on the way. */
  split(start: number, skimmers = NO_SKIMMERS, row = 0): void {
    const { view, separator, from, to, skimmed } = this;
    let at = start | 0;
    let count = 0;
    let byte: number;
    do {
      const quoted = view.getUint8(at) === Ascii.quote;
      if (quoted) at++;
      from[count] = at;
      const stop = quoted ? Ascii.quote : separator;
      const skimmer = count < skimmers.length ? skimmers[count] : null;
      const end = skimmer === null ? -1 : skimmer.skim(view, at, row, stop);
      if (end >= 0) at = end;
      while ((byte = view.getUint8(at)) !== stop && (byte > Ascii.quote || (byte !== Ascii.quote && !isLineEnd(byte))))
        at++;
      to[count] = at;
      skimmed[count] = at === end ? 1 : 0;
      if (quoted !== (byte === Ascii.quote)) return this.parse(start);
      if (quoted && (byte = view.getUint8(++at)) !== separator && !isLineEnd(byte)) return this.parse(start);
      at++;
    } while (++count <= LIMITS.columns && byte === separator);

    if (at - start > LIMITS.lineBytes) throw faultAt(this.text, start, LINE_TOO_LONG);
    if (count > LIMITS.columns) throw faultAt(this.text, start, TOO_MANY_CELLS);
    this.cells = this.file;
    this.plain = true;
    this.count = count;
    this.end = at - 1;
    this.next = byte === Ascii.carriageReturn && view.getUint8(at) === Ascii.lineFeed ? at + 1 : at;
  }

  /** Empty past the last cell. */
  cell(column: number): string {
    return column < this.count ? textOf(this.cells, this.from[column], this.to[column]) : '';
  }

  /** As `CellSpans` has it, for a record that starts at `start`. */
  spanOf(column: number, start: number): number {
    if (!this.plain || column >= this.count) return 0;
    const quotes = this.file[this.to[column]] === Ascii.quote ? 1 : 0;
    const length = this.to[column] - this.from[column] + 2 * quotes;
    return length < 256 ? ((this.from[column] - quotes - start) << 8) | length : 0;
  }

  /** Whether the cells from `column` on hold nothing but spaces. */
  isEmptyFrom(column: number): boolean {
    for (; column < this.count; column++) {
      for (let at = this.from[column]; at < this.to[column]; at++) if (this.cells[at] > Ascii.space) return false;
    }
    return true;
  }

  private parse(start: number): void {
    const { bytes, separator } = this.text;
    const window = Buffer.from(
      bytes.buffer,
      bytes.byteOffset + start,
      Math.min(bytes.length - start, LIMITS.lineBytes),
    );
    let cells: string[];
    let length = 0;
    try {
      const on_record = (record: string[], info: { bytes: number }) => ((length = info.bytes), record);
      [cells] = parse(window, { ...grammar(separator), to: 1, on_record });
    } catch {
      throw faultAt(this.text, start, UNCLOSED_QUOTE);
    }
    if (length === LIMITS.lineBytes) throw faultAt(this.text, start, LINE_TOO_LONG);
    if (cells.length > LIMITS.columns) throw faultAt(this.text, start, TOO_MANY_CELLS);

    this.cells = new TextEncoder().encode(cells.join(''));
    this.plain = false;
    this.count = cells.length;
    let at = 0;
    cells.forEach((cell, column) => {
      this.skimmed[column] = 0;
      this.from[column] = at;
      this.to[column] = at += Buffer.byteLength(cell);
    });
    this.end = this.next = start + length;
    if (bytes[this.end - 1] === Ascii.lineFeed) this.end--;
    if (bytes[this.end - 1] === Ascii.carriageReturn) this.end--;
  }
}
