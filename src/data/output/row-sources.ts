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

/** Writes what an output row takes from a row of the source. It also makes room for the label cells. */
export interface RowSource {
  cells(row: number): void;
  time(row: number): void;
}

/** Enough for all the label cells, with a `label_end` of up to 256 bytes. */
const SPARE_ROOM = 512;

export function rowSource(source: CopiedCells | KeyCells, sink: ByteSink): RowSource {
  return source.kind === 'copied' ? new Copier(source, sink) : new KeyWriter(source, sink);
}

class Copier implements RowSource {
  private readonly record: CsvRecord;
  private readonly view: DataView;
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly wholeRows: boolean;
  private readonly timeSpans: Int32Array | null;

  constructor(
    private readonly source: CopiedCells,
    private readonly sink: ByteSink,
  ) {
    const { rows, columns, timeColumns } = source;
    this.record = new CsvRecord(rows);
    this.view = new DataView(rows.bytes.buffer, rows.bytes.byteOffset);
    this.starts = rows.starts;
    this.ends = rows.ends;
    this.wholeRows = columns.length === rows.width;
    this.timeSpans = timeColumns.length === 1 && timeColumns[0] === rows.times?.column ? rows.times.spans : null;
  }

  cells(row: number): void {
    if (!this.wholeRows) return this.keptCells(row);
    const start = this.starts[row];
    const end = this.ends[row];
    this.sink.reserve(end - start + SPARE_ROOM);
    this.sink.copyWords(this.view, start, end);
  }

  time(row: number): void {
    const span = this.timeSpans ? this.timeSpans[row] : 0;
    if (span === 0) return this.timeCells(row);
    const from = this.starts[row] + (span >> 8);
    this.sink.copyWords(this.view, from, from + (span & 0xff));
  }

  private split(row: number): void {
    this.sink.reserve(2 * (this.ends[row] - this.starts[row]) + 3 * this.source.columns.length + SPARE_ROOM);
    this.record.split(this.starts[row]);
  }

  /** Leaves out earlier labels, and fills up short rows. */
  private keptCells(row: number): void {
    const { sink, record } = this;
    const { columns, rows } = this.source;
    this.split(row);
    for (let index = 0; index < columns.length; index++) {
      if (index > 0) sink.byte(rows.separator.charCodeAt(0));
      sink.cell(record, columns[index], rows.separator);
    }
  }

  private timeCells(row: number): void {
    const { sink, record } = this;
    const { timeColumns, rows } = this.source;
    const [date, clock] = timeColumns;
    this.split(row);
    if (timeColumns.length === 1) return sink.cell(record, date, rows.separator);
    const { cells, from, to } = record;
    if (!record.plain || cells[to[date]] === Ascii.quote || cells[to[clock]] === Ascii.quote) {
      return sink.text(csvCell(`${record.cell(date)} ${record.cell(clock)}`, rows.separator));
    }
    sink.copyWords(this.view, from[date], to[date]);
    sink.byte(Ascii.space);
    sink.copyWords(this.view, from[clock], to[clock]);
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
