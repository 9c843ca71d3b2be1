import { Ascii } from '../cells/ascii';
import { CsvRecord } from '../csv/record';
import type { CsvRows } from '../table';
import { type ByteSink, csvCell } from './byte-sink';
import { type IsoStyle, IsoWriter } from './iso-times';

/** The source's own cells. */
export interface CopiedCells {
  kind: 'copied';
  rows: CsvRows;
  columns: number[];
  /** The time's column, or those of date and time of day. */
  timeColumns: number[];
}

/** Only the time, in ISO, and the symbol. */
export interface KeyCells {
  kind: 'keys';
  /** By row. Null where the file has no times. */
  time: Float64Array | null;
  style: IsoStyle;
  symbol: { codes: Int32Array; names: string[] } | null;
}

/** Writes what an output row takes from a row of the source. Each method leaves `SPARE_ROOM` after what it wrote. */
export interface RowSource {
  cells(row: number): void;
  time(row: number): void;
}

/** Enough for all the label cells but `label_end`. */
const SPARE_ROOM = 320;

export function rowSource(source: CopiedCells | KeyCells, sink: ByteSink): RowSource {
  return source.kind === 'copied' ? new Copier(source, sink) : new KeyWriter(source, sink);
}

class Copier implements RowSource {
  private readonly record: CsvRecord;
  private readonly view: DataView;
  private readonly rows: CsvRows;
  private readonly wholeRows: boolean;
  private readonly cellsUpToTime: number;

  constructor(
    private readonly source: CopiedCells,
    private readonly sink: ByteSink,
  ) {
    this.rows = source.rows;
    this.record = new CsvRecord(source.rows);
    this.view = new DataView(source.rows.bytes.buffer, source.rows.bytes.byteOffset);
    this.wholeRows = source.columns.length === source.rows.width;
    this.cellsUpToTime = Math.max(...source.timeColumns) + 1;
  }

  cells(row: number): void {
    const { sink, record } = this;
    const { starts, ends, separator } = this.rows;
    const { columns } = this.source;
    sink.reserve(2 * (ends[row] - starts[row]) + 3 * columns.length + SPARE_ROOM);
    if (this.wholeRows) return sink.copyWords(this.view, starts[row], ends[row]);
    record.split(starts[row]);
    for (let index = 0; index < columns.length; index++) {
      if (index > 0) sink.byte(separator.charCodeAt(0));
      sink.cell(record, columns[index], separator);
    }
  }

  time(row: number): void {
    const { sink, record } = this;
    const { starts, ends, separator } = this.rows;
    const { timeColumns } = this.source;
    sink.reserve(2 * (ends[row] - starts[row]) + SPARE_ROOM);
    record.split(starts[row], this.cellsUpToTime);
    const first = timeColumns[0];
    const quoted = !record.plain || record.cells[record.to[first]] === Ascii.quote;
    if (timeColumns.length === 1) {
      if (quoted) sink.cell(record, first, separator);
      else sink.copyWords(this.view, record.from[first], record.to[first]);
      return;
    }
    const second = timeColumns[1];
    const quotes = quoted || separator === ' ' || record.cells[record.to[second]] === Ascii.quote;
    if (quotes) sink.byte(Ascii.quote);
    sink.copy(record.cells, record.from[first], record.to[first]);
    sink.byte(Ascii.space);
    if (second < record.count) sink.copy(record.cells, record.from[second], record.to[second]);
    if (quotes) sink.byte(Ascii.quote);
  }
}

class KeyWriter implements RowSource {
  private readonly iso: IsoWriter;
  private readonly names: Uint8Array[];

  constructor(
    private readonly source: KeyCells,
    private readonly sink: ByteSink,
  ) {
    this.iso = new IsoWriter(sink, source.style);
    this.names = source.symbol?.names.map((name) => new TextEncoder().encode(csvCell(name, ','))) ?? [];
  }

  cells(row: number): void {
    const { sink, source } = this;
    this.time(row);
    if (!source.symbol) return;
    const name = this.names[source.symbol.codes[row]];
    sink.reserve(name.length + SPARE_ROOM);
    sink.byte(Ascii.comma);
    sink.copy(name, 0, name.length);
  }

  time(row: number): void {
    this.sink.reserve(2 * SPARE_ROOM);
    if (this.source.time) this.iso.write(this.source.time, row);
  }
}
