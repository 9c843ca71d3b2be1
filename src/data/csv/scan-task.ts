import type { Task } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { addRow, type CellReader, noRows, type RowList, type Skimmer, type Tally } from '../cells/cell-reader';
import { readerFor } from '../cells/readers';
import type { CellSpans, ColumnRequest } from '../table';
import { CsvRecord, type CsvText, faultAt, UNCLOSED_QUOTE } from './record';

export interface Scan extends CsvText {
  /** The number of columns. */
  width: number;
  /** Chunk `i` takes the records that start in `bounds[i]..bounds[i + 1]`, and stores them from `slots[i]` on. */
  bounds: number[];
  slots: number[];
  starts: Int32Array;
  ends: Int32Array;
  times: CellSpans | null;
  columns: (ColumnRequest & { values: Float64Array })[];
}

export interface ScannedChunk {
  rows: number;
  /** Where the record after its last one starts. */
  next: number;
  fewestCells: number;
  mostCells: number;
  misfits: RowList;
  tallies: (Tally & { texts: string[] })[];
  /** Tells threads apart, as each numbers texts in its own way. */
  thread: number;
  /** Handed back, not thrown: it is no fault if the chunk turns out to have started inside a quoted cell. */
  fault?: string;
}

/** Finds the rows of a file and reads some of its columns. */
export const SCAN_TASK: Task<Scan, ScannedChunk> = {
  name: 'scan-csv',
  prepare(scan) {
    const scanner = new Scanner(scan);
    let thread: number | undefined;
    return (chunk) => ({ ...scanner.scanChunk(chunk), thread: (thread ??= chunk) });
  },
};

/** V8 compiles a function that is called often much sooner, and better, than one long loop. */
const BYTES_PER_CALL = 2 ** 14;

class Scanner {
  private readonly record: CsvRecord;
  private readonly readers: CellReader[];
  /** By reader. */
  private readonly columns: Int32Array;
  /** By column: the reader that may skim it. */
  private readonly skimmers: (Skimmer | null)[] = [];
  private readonly misfitsToo: boolean;
  /** The next record, and its slot. */
  private at = 0;
  private row = 0;
  private misfits = noRows();
  private fewestCells: number;
  private mostCells: number;

  constructor(private readonly scan: Scan) {
    this.record = new CsvRecord(scan);
    this.readers = scan.columns.map(({ format, values }) => readerFor(format, values));
    this.columns = Int32Array.from(scan.columns, ({ column }) => column);
    this.misfitsToo = scan.columns.some((request) => request.misfitsToo);
    this.fewestCells = this.mostCells = scan.width;
    this.readers.forEach((reader, index) => {
      const column = this.columns[index];
      while (this.skimmers.length <= column) this.skimmers.push(null);
      const alone = this.columns.indexOf(column) === this.columns.lastIndexOf(column);
      if (alone && 'skim' in reader) this.skimmers[column] = reader as CellReader & Skimmer;
    });
  }

  scanChunk(chunk: number): Omit<ScannedChunk, 'thread'> {
    const { bounds, slots } = this.scan;
    const stop = bounds[chunk + 1];
    this.at = bounds[chunk];
    this.row = slots[chunk];
    this.misfits = noRows();
    let fault: string | undefined;
    try {
      while (this.at < stop) this.scanUpTo(Math.min(stop, this.at + BYTES_PER_CALL));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
    const { at, row, misfits, fewestCells, mostCells } = this;
    const tallies = this.readers.map((reader) => reader.takeTally());
    return { rows: row - slots[chunk], next: at, misfits, fewestCells, mostCells, tallies, fault };
  }

  private scanUpTo(stop: number): void {
    const { record, skimmers } = this;
    for (; this.at < stop; this.at = record.next) {
      record.split(this.at, skimmers, this.row);
      if (!record.isEmptyFrom(0)) this.readRow(this.at, this.row++);
    }
  }

  private readRow(start: number, row: number): void {
    const { record, readers, columns, scan } = this;
    const { cells, from, to, skimmed, count } = record;
    const usable = count === scan.width && record.plain ? count : this.usableCells(start, row);
    scan.starts[row] = start;
    scan.ends[row] = record.end;
    if (scan.times) scan.times.spans[row] = record.spanOf(scan.times.column, start);
    for (let index = 0; index < readers.length; index++) {
      const column = columns[index];
      if (column >= usable) readers[index].values[row] = NaN;
      else if (skimmed[column] === 0) readers[index].read(cells, from[column], to[column], row);
    }
  }

  /** Of a row that is not like the others. */
  private usableCells(start: number, row: number): number {
    const { record, scan } = this;
    const { count } = record;
    if (!record.plain && this.swallowsRows()) throw faultAt(scan, start, UNCLOSED_QUOTE);
    this.fewestCells = Math.min(this.fewestCells, count);
    this.mostCells = Math.max(this.mostCells, count);
    // Surplus cells may have pushed prices into other columns, and a download may stop in the middle of a price.
    const cutOff = count < scan.width && record.end === scan.bytes.length && this.columns.includes(count - 1);
    if (!cutOff && record.isEmptyFrom(scan.width)) return count;
    addRow(this.misfits, row);
    return this.misfitsToo ? count : 0;
  }

  /** Two stray quotes make one cell of all the rows between them. */
  private swallowsRows(): boolean {
    const { record, scan } = this;
    const cellsIn = (text: string) => text.split(scan.separator).length;
    for (let column = 0; column < record.count; column++) {
      const cell = record.cell(column);
      const digits = cell.replace(/\D/g, '').length;
      if (/[\r\n]/.test(cell) && cellsIn(cell) >= scan.width && 3 * digits > cell.length) return true;
    }
    return false;
  }
}
