import { firstWhere } from '../../core/bars';
import { type Crew, shared } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/wording';
import { addRows, noRows, type RowList } from '../cells/cell-reader';
import { LIMITS } from '../limits';
import type { CellSpans, Column, ColumnRequest, CsvRows, Table, WidePlan } from '../table';
import { lengthenRows } from './lengthen';
import { COUNT_TASK, countLines, nextLine } from './lines';
import { CsvRecord, type CsvText, faultAt, LINE_TOO_LONG } from './record';
import { sampleColumns } from './sample';
import { type Scan, SCAN_TASK, type ScannedChunk } from './scan-task';

const CHUNK_BYTES = 2 ** 20;

export interface CsvShape {
  header: string[][];
  /** Where the first data row starts. */
  bodyStart: number;
  width: number;
}

interface RowIndex {
  starts: Int32Array;
  ends: Int32Array;
  times: CellSpans | null;
  misfits: RowList;
  fewestCells: number;
  mostCells: number;
}

/** Delimited text. Its rows are found by the first reading of any columns, in the same pass. */
export class CsvTable implements Table {
  readonly name: string;
  readonly header: string[][];
  readonly sample: string[][];
  private readonly record: CsvRecord;
  /** Chunks start on lines. A chunk has a slot for each of its lines, so it can store rows before others have counted theirs. */
  private bounds: number[];
  private slots: number[] = [];
  private index?: RowIndex;

  constructor(
    private readonly text: CsvText,
    private readonly shape: CsvShape,
    /** For a table that was made from another. */
    private readonly sourceLineOf?: (row: number) => number | null,
  ) {
    const { bytes } = text;
    this.name = text.name;
    this.header = shape.header;
    this.record = new CsvRecord(text);
    this.bounds = [shape.bodyStart];
    for (let from = shape.bodyStart; from < bytes.length;) {
      const least = Math.min(from + CHUNK_BYTES, bytes.length);
      from = nextLine(bytes, least, Math.min(least + LIMITS.lineBytes + 1, bytes.length));
      if (from - least > LIMITS.lineBytes) throw faultAt(text, least, LINE_TOO_LONG);
      this.bounds.push(from);
    }
    this.sample = sampleColumns(text, shape);
  }

  get rowCount(): number {
    return this.rows.starts.length;
  }

  async read(requests: ColumnRequest[], crew: Crew): Promise<Column[]> {
    const { bounds } = this;
    if (this.slots.length === 0)
      this.allot(await crew.map(COUNT_TASK, { bytes: this.text.bytes, bounds }, bounds.length - 1));
    const scan = this.plan(requests);
    return this.gather(scan, await crew.map(SCAN_TASK, scan, bounds.length - 1)) ?? this.read(requests, crew);
  }

  readNow(request: ColumnRequest): Column {
    return this.scanNow([request])[0];
  }

  irregular(): { rows: RowList; width: number } {
    return { rows: this.rows.misfits, width: this.rows.mostCells };
  }

  cell(row: number, column: number): string {
    this.record.split(this.rows.starts[row]);
    return this.record.cell(column);
  }

  lineOf(row: number): number | null {
    if (this.sourceLineOf) return this.sourceLineOf(row);
    const start = this.rows.starts[row];
    const { bounds, slots, text } = this;
    const chunk = firstWhere(0, bounds.length, (index) => bounds[index] > start) - 1;
    return 1 + countLines(text.bytes, 0, bounds[0]) + slots[chunk] + countLines(text.bytes, bounds[chunk], start);
  }

  lengthen(plan: WidePlan): Table {
    const text = { ...this.text, bytes: lengthenRows(this.asCsv(), this.shape.width, plan) };
    const shape = { header: [plan.names], bodyStart: 0, width: plan.names.length };
    return new CsvTable(text, shape, (row) => this.lineOf(Math.floor(row / plan.symbols.length)));
  }

  asCsv(): CsvRows {
    const { starts, ends, times, fewestCells, mostCells } = this.rows;
    return { ...this.text, starts, ends, times, width: fewestCells === mostCells ? mostCells : null };
  }

  private get rows(): RowIndex {
    while (!this.index) this.scanNow([]);
    return this.index;
  }

  private scanNow(requests: ColumnRequest[]): Column[] {
    const { bounds } = this;
    const runAll = <Output>(run: (chunk: number) => Output) => bounds.slice(1).map((_, chunk) => run(chunk));
    if (this.slots.length === 0) this.allot(runAll(COUNT_TASK.prepare({ bytes: this.text.bytes, bounds })));
    const scan = this.plan(requests);
    return this.gather(scan, runAll(SCAN_TASK.prepare(scan))) ?? this.scanNow(requests);
  }

  private allot(linesOfChunks: number[]): void {
    let lines = 0;
    this.slots = [0, ...linesOfChunks.map((each) => (lines += each))];
    if (lines > LIMITS.rows)
      throw new InputError(`${this.name}: it has more than the limit of ${counted(LIMITS.rows, 'row')}.`);
  }

  private plan(requests: ColumnRequest[]): Scan {
    const { bounds, slots } = this;
    // The last line may have no line end.
    const capacity = slots[slots.length - 1] + 1;
    const times = requests.find(({ format }) => format.kind === 'calendar' || format.kind === 'epoch');
    return {
      ...this.text,
      width: this.shape.width,
      bounds,
      slots,
      starts: shared(Int32Array, capacity),
      ends: shared(Int32Array, capacity),
      times: times && !this.index ? { column: times.column, spans: shared(Int32Array, capacity) } : null,
      columns: requests.map((request) => ({ ...request, values: shared(Float64Array, capacity) })),
    };
  }

  /** Joins what the chunks found. Null where they must run again, as one, because a quoted cell spanned two of them. */
  private gather(scan: Scan, chunks: ScannedChunk[]): Column[] | null {
    const { bounds, slots } = this;
    for (const [index, { fault, next }] of chunks.entries()) {
      if (fault !== undefined) throw new InputError(fault);
      if (index === chunks.length - 1 || next === bounds[index + 1]) continue;
      this.bounds = [bounds[0], bounds[chunks.length]];
      this.slots = [0, slots[chunks.length]];
      return null;
    }

    const rowCount = chunks.reduce((sum, { rows }) => sum + rows, 0);
    const index: RowIndex = {
      starts: scan.starts.subarray(0, rowCount),
      ends: scan.ends.subarray(0, rowCount),
      times: scan.times,
      misfits: noRows(),
      fewestCells: Math.min(scan.width, ...chunks.map((chunk) => chunk.fewestCells)),
      mostCells: Math.max(scan.width, ...chunks.map((chunk) => chunk.mostCells)),
    };
    const columns = scan.columns.map(({ values }) => new JoinedColumn(values.subarray(0, rowCount)));
    const arrays = [
      scan.starts,
      scan.ends,
      ...(scan.times ? [scan.times.spans] : []),
      ...scan.columns.map(({ values }) => values),
    ];
    let row = 0;
    chunks.forEach((chunk, at) => {
      // Empty lines have left slots unused.
      const shift = slots[at] - row;
      if (shift > 0) for (const array of arrays) array.copyWithin(row, slots[at], slots[at] + chunk.rows);
      addRows(index.misfits, chunk.misfits, shift);
      columns.forEach((column, which) => column.add(chunk, chunk.tallies[which], row, shift));
      row += chunk.rows;
    });
    this.index ??= index;
    return columns;
  }
}

class JoinedColumn implements Column {
  traits = 0;
  readonly unreadable = noRows();
  readonly texts: string[] = [];
  private readonly codeOfText = new Map<string, number>();
  /** For each thread, the common code of each of its own. */
  private readonly codes: number[][] = [];

  constructor(readonly values: Float64Array) {}

  add(chunk: ScannedChunk, tally: ScannedChunk['tallies'][number], firstRow: number, shift: number): void {
    const { values, texts, codeOfText } = this;
    this.traits |= tally.traits;
    addRows(this.unreadable, tally.unreadable, shift);
    const codes = (this.codes[chunk.thread] ??= []);
    for (const text of tally.texts) {
      const code = codeOfText.get(text) ?? texts.push(text) - 1;
      codeOfText.set(text, code);
      codes.push(code);
    }
    if (codes.length === 0) return;
    for (let row = firstRow; row < firstRow + chunk.rows; row++) if (values[row] >= 0) values[row] = codes[values[row]];
  }
}
