import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import type { Crew } from '../../core/crew';
import { EXTRA_COLUMNS, LABEL_COLUMNS, type Labels, Outcome, OUTCOME_NAMES } from '../../core/labels';
import { keyNames, severalSymbols } from '../output/key-columns';
import { type Turns, writeInTurn } from '../output/turns';
import type { PriceFile } from '../price-file';
import { arrowSchemaOf } from './arrow-schema';
import { numberColumn, pickRows, type StoredColumn, textColumn, timeColumn } from './stored-column';
import { typedColumns } from './typed-columns';
import { writeChunks } from './write-column';

const GROUP_ROWS = 2 ** 17;
const GROUP_CELLS = 2 ** 22;

/** Writes the labelled rows as Parquet, a row group at a time. Source columns keep their types. */
export async function writeParquet(
  file: PriceFile,
  labels: Labels,
  onlyLabels: boolean,
  turns: Turns,
  crew: Crew,
): Promise<void> {
  const { table, arrangement, keptColumns, roles } = file.rows;
  const { stored } = table;
  const names = [
    ...(onlyLabels ? keyNames(file) : file.columnNames),
    ...LABEL_COLUMNS,
    ...labels.extras.map(({ name }) => name),
  ];
  let source: StoredColumn[];
  if (onlyLabels) source = keyColumns(file);
  else source = stored ? keptColumns.map((column) => stored[column]) : await typedColumns(file, crew);

  // `label_end` has the type of the time column, where that holds the whole time and is not the text of a CSV.
  const own = onlyLabels
    ? source[0]
    : roles.timeOfDay
      ? undefined
      : source[keptColumns.indexOf(roles.time?.index ?? -1)];
  const times = own && (stored || !Array.isArray(own.values)) ? own : timesOf(file);

  const bytes = new ByteWriter();
  const parquet = new ParquetWriter({ writer: bytes, schema: [], createdBy: 'quantlabel' });
  let piece = 0;
  const flush = () => {
    writeInTurn(turns, piece++, () => bytes.getBytes());
    bytes.index = 0;
  };
  const groupRows = Math.min(GROUP_ROWS, Math.ceil(GROUP_CELLS / names.length));
  for (let from = 0; from < file.rowCount; from += groupRows) {
    const rows = new Int32Array(Math.min(groupRows, file.rowCount - from));
    for (let at = 0; at < rows.length; at++)
      rows[at] = arrangement.rowOrder ? arrangement.rowOrder[from + at] : from + at;
    const columns = [...source.map((column) => pickRows(column, rows)), ...labelColumns(file, labels, rows, times)].map(
      ({ schema: [element, ...inner], ...column }, at): StoredColumn => {
        const repetition_type = element.repetition_type === 'REPEATED' ? 'REPEATED' : 'OPTIONAL';
        return { ...column, schema: [{ ...element, name: names[at], repetition_type }, ...inner] };
      },
    );
    const start = bytes.offset;
    const chunks = columns.flatMap((column) => writeChunks(bytes, column));
    parquet.schema = [{ name: 'root', num_children: columns.length }, ...columns.flatMap(({ schema }) => schema)];
    parquet.kvMetadata ??= arrowSchemaOf(columns);
    parquet.row_groups.push({
      columns: chunks,
      num_rows: BigInt(rows.length),
      total_byte_size: BigInt(bytes.offset - start),
    });
    flush();
  }
  parquet.num_rows = BigInt(file.rowCount);
  await parquet.finish();
  flush();
}

/** By row: the time, or where the file has none, the bar's place in its series. */
function timesOf({ rows, bars, spelling, rowCount }: PriceFile): StoredColumn {
  if (rows.time) return timeColumn(rows.time, spelling.utc);
  const { barOfRow } = rows.arrangement;
  return numberColumn(
    new Float64Array(rowCount).map((_, row) => bars.time[barOfRow?.[row] ?? row]),
    'INT64',
  );
}

function keyColumns(file: PriceFile): StoredColumn[] {
  const symbols = severalSymbols(file);
  return [timesOf(file), ...(symbols ? [textColumn(Array.from(symbols.codes, (code) => symbols.names[code]))] : [])];
}

function labelColumns(file: PriceFile, labels: Labels, rows: Int32Array, times: StoredColumn): StoredColumn[] {
  const { barOfRow, rowOfBar } = file.rows.arrangement;
  const outcomes = new Array<string>(rows.length);
  const [labelled, ends] = [new Int32Array(rows.length), new Int32Array(rows.length)];
  for (let at = 0; at < rows.length; at++) {
    const bar = barOfRow ? barOfRow[rows[at]] : rows[at];
    const span = bar < 0 ? 0 : labels.span[bar];
    outcomes[at] = OUTCOME_NAMES[bar < 0 ? Outcome.missing : labels.outcome[bar]];
    labelled[at] = span > 0 ? bar : -1;
    ends[at] = span > 0 ? (rowOfBar ? rowOfBar[bar + span] : bar + span) : -1;
  }
  const numbers = (values: Float64Array, whole: boolean) => {
    const picked = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = labelled[at] < 0 ? NaN : values[labelled[at]];
    return numberColumn(picked, whole ? 'INT64' : 'DOUBLE');
  };
  return [
    numbers(labels.label, labels.classes.length > 0),
    textColumn(outcomes),
    numbers(labels.returns, false),
    pickRows(times, ends),
    pickRows({ schema: [{ name: '', type: 'INT32' }], values: labels.span, present: null }, labelled),
    numbers(labels.weight, false),
    ...labels.extras.map(({ name, values }) => numbers(values, EXTRA_COLUMNS[name].integer)),
  ];
}
