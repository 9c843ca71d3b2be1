import { getSchemaPath } from 'hyparquet/src/schema.js';
import { ByteWriter, type SchemaElement } from 'hyparquet-writer';
import { writeColumn } from 'hyparquet-writer/src/column.js';
import { writePageHeader } from 'hyparquet-writer/src/datapage.js';
import { encodeNestedValues } from 'hyparquet-writer/src/dremel.js';
import { writeRleBitPackedHybrid } from 'hyparquet-writer/src/encoding.js';
import { hasCategories } from './arrow-schema';
import type { Fixed, FixedType, StoredColumn } from './stored-column';

// The writer has its own version of hyparquet, and so of these types.
type ColumnChunk = ReturnType<typeof writeColumn>['chunk'];
type SchemaTree = Parameters<typeof encodeNestedValues>[0][number];

/** Writes one row group's part of a column: a chunk for each of its leaves. The column is optional and has its name. */
export function writeChunks(writer: ByteWriter, { schema, values, present, arrowField }: StoredColumn): ColumnChunk[] {
  if (!Array.isArray(values))
    return [writeFixed(writer, schema[0], values, present ?? new Uint8Array(values.length).fill(1))];

  // The values of a flat column are physical already, and must not be converted by its annotations.
  const elements = schema.length > 1 ? schema : [{ ...schema[0], converted_type: undefined, logical_type: undefined }];
  const leavesOf = (path: SchemaTree[]): SchemaTree[][] => {
    const { children } = path[path.length - 1];
    return children.length === 0 ? [path] : children.flatMap((child) => leavesOf([...path, child]));
  };
  return leavesOf(
    getSchemaPath([{ name: 'root', num_children: 1 }, ...elements], [schema[0].name]) as SchemaTree[],
  ).map((path) => {
    const schemaPath = path.map(({ element }) => element);
    const element = schemaPath[schemaPath.length - 1];
    const column = {
      columnName: schema[0].name,
      element,
      // polars reads categories from no other encoding.
      encoding: element.type === 'BYTE_ARRAY' && hasCategories(arrowField) ? ('RLE_DICTIONARY' as const) : undefined,
      schemaPath,
      codec: 'UNCOMPRESSED' as const,
      compressors: {},
      stats: false,
      pageSize: 0,
      columnIndex: false,
      offsetIndex: false,
    };
    return writeColumn({ writer, column, pageData: encodeNestedValues(path, values) }).chunk;
  });
}

/** A plain page of numbers is the bytes of their typed array. The library would take them one by one, at ten times the cost. */
function writeFixed(
  writer: ByteWriter,
  { name, type }: SchemaElement,
  values: Fixed,
  present: Uint8Array,
): ColumnChunk {
  const size = values.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  const runs: Uint8Array[] = [];
  for (let from = present.indexOf(1), to; from >= 0; from = present.indexOf(1, to)) {
    to = present.indexOf(0, from);
    if (to < 0) to = present.length;
    runs.push(bytes.subarray(from * size, to * size));
  }
  const valueBytes = runs.reduce((sum, run) => sum + run.length, 0);
  const levels = new ByteWriter();
  writeRleBitPackedHybrid(levels, present, 1);

  const start = writer.offset;
  writePageHeader(writer, {
    type: 'DATA_PAGE_V2',
    uncompressed_page_size: levels.offset + valueBytes,
    compressed_page_size: levels.offset + valueBytes,
    data_page_header_v2: {
      num_values: values.length,
      num_nulls: values.length - valueBytes / size,
      num_rows: values.length,
      encoding: 'PLAIN',
      definition_levels_byte_length: levels.offset,
      repetition_levels_byte_length: 0,
      is_compressed: false,
    },
  });
  for (const part of [levels.getBytes(), ...runs]) writer.appendBytes(part);
  const length = BigInt(writer.offset - start);
  return {
    file_offset: BigInt(start),
    meta_data: {
      type: type as FixedType,
      encodings: ['PLAIN', 'RLE'],
      path_in_schema: [name],
      codec: 'UNCOMPRESSED',
      num_values: BigInt(values.length),
      total_compressed_size: length,
      total_uncompressed_size: length,
      data_page_offset: BigInt(start),
    },
  };
}
