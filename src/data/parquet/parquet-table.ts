import { shared } from '../../core/crew';
import { noRows, type RowList, Trait } from '../cells/cell-reader';
import { epochTime } from '../cells/epoch-reader';
import { readTexts } from '../cells/readers';
import {
  type Column,
  type ColumnRequest,
  type CsvRows,
  SPREAD_ROWS,
  type Table,
  TOP_ROWS,
  type WidePlan,
} from '../table';
import { ColumnView } from './column-view';
import { readParquet } from './read-parquet';
import { renderRows } from './render-rows';
import { numberColumn, pickRows, type StoredColumn, textColumn } from './stored-column';

export async function openParquet(name: string, bytes: Uint8Array): Promise<Table> {
  const columns = await readParquet(name, bytes);
  const names = columns.map(({ schema }) => schema[0].name);
  // pandas stores a name of two levels as the text of a tuple.
  const levels = names.map((each) => /^\('(.*)', '(.*)'\)$/.exec(each)?.slice(1));
  const header = levels.some(Boolean)
    ? [0, 1].map((level) => names.map((each, at) => (levels[at] ?? [each, ''])[level]))
    : [names];
  return new ParquetTable(name, header, columns);
}

class ParquetTable implements Table {
  readonly rowCount: number;
  readonly sample: string[][];
  private readonly views: ColumnView[];

  constructor(
    readonly name: string,
    readonly header: string[][],
    readonly stored: StoredColumn[],
  ) {
    const rowCount = (this.rowCount = stored[0].values.length);
    this.views = stored.map((column) => new ColumnView(column));
    const top = Array.from({ length: Math.min(TOP_ROWS, rowCount) }, (_, row) => row);
    const spread = Array.from({ length: SPREAD_ROWS }, (_, step) =>
      Math.floor(((step + 0.9) * rowCount) / SPREAD_ROWS),
    );
    const rows = [...new Set([...top, ...spread])];
    this.sample = this.views.map((view) => rows.map((row) => view.text(row)));
  }

  read(requests: ColumnRequest[]): Promise<Column[]> {
    return Promise.resolve(requests.map((request) => this.readNow(request)));
  }

  readNow({ column, format }: ColumnRequest): Column {
    const view = this.views[column];
    const typed =
      view.kind === 'number'
        ? format.kind === 'number' || format.kind === 'epoch'
        : view.kind !== 'other' && format.kind !== 'text' && format.kind !== 'number';
    if (!typed) return this.readAsText(view, format);

    const values = view.numbers();
    if (view.kind === 'number' && format.kind === 'epoch')
      for (let row = 0; row < values.length; row++) values[row] = epochTime(values[row], format.unit);
    let filled = false;
    for (let row = 0; row < values.length; row++) {
      if (Number.isFinite(values[row])) filled = true;
      else values[row] = NaN;
    }
    const utc = view.utc || (view.kind === 'number' && format.kind === 'epoch' && format.unit !== 'excel');
    return {
      values,
      texts: [],
      unreadable: noRows(),
      traits: filled ? Trait.value | Trait.provesMark | (utc ? Trait.zone : 0) : 0,
    };
  }

  private readAsText(view: ColumnView, format: ColumnRequest['format']): Column {
    const values = shared(Float64Array, this.rowCount);
    if (format.kind !== 'text')
      return readTexts(
        Array.from(values, (_, row) => view.text(row)),
        format,
        values,
      );
    const codes = new Map<string, number>();
    for (let row = 0; row < values.length; row++) {
      const text = view.text(row);
      if (text !== '' && !codes.has(text)) codes.set(text, codes.size);
      values[row] = codes.get(text) ?? NaN;
    }
    return { values, texts: [...codes.keys()], unreadable: noRows(), traits: codes.size > 0 ? Trait.value : 0 };
  }

  irregular(): { rows: RowList; width: number } {
    return { rows: noRows(), width: this.stored.length };
  }

  cell(row: number, column: number): string {
    return this.views[column].text(row);
  }

  lineOf(): null {
    return null;
  }

  lengthen({ names, common, symbols }: WidePlan): Table {
    const sourceRows = new Int32Array(this.rowCount * symbols.length).map((_, row) => row / symbols.length);
    const fields = symbols[0].columns.map((_, field) => {
      const values = new Float64Array(sourceRows.length).fill(NaN);
      const views = symbols.map(({ columns }): ColumnView | undefined => this.views[columns[field]]);
      views.forEach((view, symbol) =>
        view?.numbers().forEach((value, row) => (values[row * symbols.length + symbol] = value)),
      );
      const whole =
        views.every((view) => view?.stored.values instanceof BigInt64Array) && values.every((value) => !(value % 1));
      return numberColumn(values, whole ? 'INT64' : 'DOUBLE');
    });
    const symbolColumn = textColumn(Array.from(sourceRows, (_, row) => symbols[row % symbols.length].name));
    const columns = [...common.map((column) => pickRows(this.stored[column], sourceRows)), symbolColumn, ...fields];
    return new ParquetTable(this.name, [names], columns);
  }

  asCsv(): CsvRows {
    return renderRows(this.name, this.views, this.rowCount);
  }
}
