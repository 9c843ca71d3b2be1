import type { Task } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { addRow, noRows, type RowList, type Tally } from '../cells/cell-reader';
import { readerFor } from '../cells/readers';
import type { ColumnRequest } from '../table';
import { CsvRecord, type CsvText, faultAt, UNCLOSED_QUOTE } from './record';

export interface Scan extends CsvText {
  /** The number of columns. */
  width: number;
  /** Chunk `i` takes the records that start in `bounds[i]..bounds[i + 1]`, and stores them from `slots[i]` on. */
  bounds: number[];
  slots: number[];
  starts: Int32Array;
  ends: Int32Array;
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
    const { width, bounds, slots, starts, ends, bytes } = scan;
    const record = new CsvRecord(scan);
    const readers = scan.columns.map(({ format, values }) => readerFor(format, values));
    const columns = Int32Array.from(scan.columns, ({ column }) => column);
    const misfitsToo = scan.columns.some((request) => request.misfitsToo);
    let thread: number | undefined;

    function readRow(start: number, row: number, chunk: ScannedChunk): void {
      const { cells, from, to, count } = record;
      let usable = count;
      if (count !== width || !record.plain) {
        if (!record.plain && swallowsRows()) throw faultAt(scan, start, UNCLOSED_QUOTE);
        // Surplus cells may have pushed prices into other columns, and a download may stop in the middle of a price.
        if (count > width ? !record.isEmptyFrom(width) : count < width && record.end === bytes.length) {
          addRow(chunk.misfits, row);
          if (!misfitsToo) usable = 0;
        }
      }
      if (count < chunk.fewestCells) chunk.fewestCells = count;
      if (count > chunk.mostCells) chunk.mostCells = count;
      starts[row] = start;
      ends[row] = record.end;
      for (let index = 0; index < readers.length; index++) {
        const column = columns[index];
        if (column < usable) readers[index].read(cells, from[column], to[column], row);
        else readers[index].values[row] = NaN;
      }
    }

    /** Two stray quotes make one cell of all the rows between them. */
    function swallowsRows(): boolean {
      const isRow = (line: string) => line.split(scan.separator).length >= Math.max(width, 2) && /\d/.test(line);
      return Array.from({ length: record.count }, (_, column) => record.cell(column).split(/[\r\n]+/)).some(
        (lines) =>
          lines.length > 1 && lines.join('').split(scan.separator).length >= width && lines.slice(1).some(isRow),
      );
    }

    return (index) => {
      thread ??= index;
      const chunk: ScannedChunk = {
        rows: 0,
        next: 0,
        fewestCells: width,
        mostCells: width,
        misfits: noRows(),
        tallies: [],
        thread,
      };
      const stop = bounds[index + 1];
      let at = bounds[index];
      let row = slots[index];
      try {
        for (; at < stop; at = record.next) {
          record.split(at);
          if (!record.isEmptyFrom(0)) readRow(at, row++, chunk);
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        chunk.fault = error.message;
      }
      return { ...chunk, rows: row - slots[index], next: at, tallies: readers.map((reader) => reader.takeTally()) };
    };
  },
};
