import { type Options, parse } from 'csv-parse/sync';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/wording';
import { Ascii, textOf } from '../cells/ascii';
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
  /** In the file: where the record ends, and where the next one starts. */
  end = 0;
  next = 0;

  private readonly file: Uint8Array;
  private readonly separator: number;

  constructor(private readonly text: CsvText) {
    this.cells = this.file = withPadding(text.bytes);
    this.separator = text.separator.charCodeAt(0);
  }

  /** Moves to the record at `start`. With `wanted`, may stop after so many cells, and then leaves `end` and `next` unset. */
  split(start: number, wanted = LIMITS.columns + 1): void {
    const { file, separator, from, to } = this;
    let at = start;
    let count = 0;
    let byte: number;
    do {
      byte = file[at];
      if (byte === Ascii.quote) {
        from[count] = ++at;
        while ((byte = file[at]) > Ascii.quote || (byte !== Ascii.quote && !isLineEnd(byte))) at++;
        if (byte !== Ascii.quote) return this.parse(start);
        to[count] = at;
        byte = file[++at];
        if (byte !== separator && !isLineEnd(byte)) return this.parse(start);
      } else {
        from[count] = at;
        while (byte !== separator && (byte > Ascii.quote || (byte !== Ascii.quote && !isLineEnd(byte))))
          byte = file[++at];
        if (byte === Ascii.quote) return this.parse(start);
        to[count] = at;
      }
      at++;
    } while (++count < wanted && byte === separator);

    if (at - start > LIMITS.lineBytes) throw faultAt(this.text, start, LINE_TOO_LONG);
    if (count > LIMITS.columns) throw faultAt(this.text, start, TOO_MANY_CELLS);
    this.cells = file;
    this.plain = true;
    this.count = count;
    this.end = at - 1;
    this.next = byte === Ascii.carriageReturn && file[at] === Ascii.lineFeed ? at + 1 : at;
  }

  /** Empty past the last cell. */
  cell(column: number): string {
    return column < this.count ? textOf(this.cells, this.from[column], this.to[column]) : '';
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
      this.from[column] = at;
      this.to[column] = at += Buffer.byteLength(cell);
    });
    this.end = this.next = start + length;
    if (bytes[this.end - 1] === Ascii.lineFeed) this.end--;
    if (bytes[this.end - 1] === Ascii.carriageReturn) this.end--;
  }
}

function isLineEnd(byte: number): boolean {
  return byte === Ascii.lineFeed || byte === Ascii.carriageReturn;
}
