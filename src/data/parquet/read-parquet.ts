import {
  type DecodedArray,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type SchemaElement,
  type SchemaTree,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/wording';
import { LIMITS, megabytes } from '../limits';
import { arrowFieldsIn } from './arrow-schema';
import { checkPages } from './check-pages';
import { ARRAY_OF_TYPE, type Fixed, isFixed, type StoredColumn, timestampSchema } from './stored-column';

export async function readParquet(name: string, bytes: Uint8Array): Promise<StoredColumn[]> {
  const file = { byteLength: bytes.length, slice: (from: number, to?: number) => bytes.slice(from, to).buffer };
  try {
    const metadata = await parquetMetadataAsync(file);
    const trees = parquetSchema(metadata).children;
    checkSize(name, metadata, trees.length);
    const rows = Number(metadata.num_rows);
    const fields = new Map(arrowFieldsIn(metadata.key_value_metadata).map((field) => [field.name, field]));
    const columns = new Map(
      trees.map((tree) => [tree.element.name, emptyColumn(tree, rows, fields.get(tree.element.name))]),
    );
    // Without its annotations a column comes as its physical values, and not as a Date or a number for each.
    for (const { element, children } of trees) {
      if (children.length === 0 && !isText(element)) element.converted_type = element.logical_type = undefined;
    }
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      for (const { meta_data } of group.columns) if (meta_data) checkPages(bytes, meta_data);
      await parquetRead({
        file,
        metadata,
        compressors,
        rowStart,
        rowEnd,
        utf8: false,
        parsers: { timestampFromNanoseconds: (nanoseconds) => nanoseconds },
        onChunk: (chunk) => store(columns.get(chunk.columnName) as StoredColumn, chunk.columnData, chunk.rowStart),
      });
      rowStart = rowEnd;
    }
    if (rowStart !== rows) throw new Error('its row groups do not add up');
    return [...columns.values()];
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: this Parquet file is damaged or cannot be read (${(error as Error).message}).`);
  }
}

function checkSize(name: string, { num_rows, row_groups }: FileMetaData, width: number): void {
  const rows = Number(num_rows);
  const stated = row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
  let cause: string | undefined;
  if (rows === 0) cause = 'the file has no rows';
  else if (rows > LIMITS.rows) cause = `it has more than the limit of ${counted(LIMITS.rows, 'row')}`;
  else if (width > LIMITS.columns) cause = `it has more than the limit of ${counted(LIMITS.columns, 'column')}`;
  else if (Math.max(stated, 8 * rows * width) > LIMITS.unpackedBytes)
    cause = `it unpacks to more than the limit of ${megabytes(LIMITS.unpackedBytes)}`;
  if (cause) throw new InputError(`${name}: ${cause}.`);
}

function isText({ converted_type, logical_type }: SchemaElement): boolean {
  return converted_type === 'UTF8' || logical_type?.type === 'STRING';
}

/** The writer spells the width of an integer in a way that no reader takes, so the older annotation stands in for it. */
function writable(element: SchemaElement): SchemaElement {
  const { logical_type: logical } = element;
  if (logical?.type !== 'INTEGER') return { ...element };
  const converted = `${logical.isSigned ? '' : 'U'}INT_${logical.bitWidth}` as SchemaElement['converted_type'];
  return { ...element, logical_type: undefined, converted_type: converted };
}

function emptyColumn(tree: SchemaTree, rows: number, arrowField: StoredColumn['arrowField']): StoredColumn {
  const elementsOf = ({ element, children }: SchemaTree): SchemaElement[] => [
    writable(element),
    ...children.flatMap(elementsOf),
  ];
  const { name, type, repetition_type } = tree.element;
  // Spark's old timestamps, which no library writes any more.
  const schema = type === 'INT96' ? [{ ...timestampSchema('NANOS', false)[0], name }] : elementsOf(tree);
  const physical = repetition_type === 'REPEATED' ? undefined : schema[0].type;
  return {
    schema: schema as StoredColumn['schema'],
    values: isFixed(physical) ? new ARRAY_OF_TYPE[physical](rows) : new Array<unknown>(rows),
    present: null,
    arrowField: type === 'INT96' ? undefined : arrowField,
  };
}

function store(column: StoredColumn, data: DecodedArray, firstRow: number): void {
  const values: { [row: number]: unknown } = column.values;
  if (Array.isArray(values))
    for (let at = 0; at < data.length; at++) values[firstRow + at] = (data[at] as unknown) ?? null;
  else if (!Array.isArray(data)) (values as Exclude<Fixed, BigInt64Array>).set(data as Float64Array, firstRow);
  else {
    for (let at = 0; at < data.length; at++) {
      const value: unknown = data[at];
      if (value !== null && value !== undefined) values[firstRow + at] = value;
      else (column.present ??= new Uint8Array(column.values.length).fill(1))[firstRow + at] = 0;
    }
  }
}
