import type { Field } from '@uwdata/flechette';
import type { SchemaElement } from 'hyparquet-writer';

export type Fixed = Int32Array | BigInt64Array | Float32Array | Float64Array;

/** A column as Parquet stores it. Values are the physical ones, so that what is read can be written back exactly. */
export interface StoredColumn {
  /** Its element, and after that its descendants if it is nested. */
  schema: SchemaElement[];
  /** A typed array for numbers and times. Anything else is as hyparquet gives and takes it, with null for null. */
  values: Fixed | unknown[];
  /** For a typed array: 0 where the value is null. Null where none is. */
  present: Uint8Array | null;
  /** Its type for pandas and polars, where the file states one. */
  arrowField?: Field;
}

export const ARRAY_OF_TYPE = { INT32: Int32Array, INT64: BigInt64Array, FLOAT: Float32Array, DOUBLE: Float64Array };
export type FixedType = keyof typeof ARRAY_OF_TYPE;

export function isFixed(type: string | undefined): type is FixedType {
  return type !== undefined && type in ARRAY_OF_TYPE;
}

/** The values as 32-bit words, which move any of them without a bigint for each. */
export function wordsOf(values: Fixed): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, values.byteLength / 4);
}

export function textColumn(values: unknown[]): StoredColumn {
  const element = { name: '', type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } } as const;
  return { schema: [element], values, present: null };
}

/** A column of these numbers, with null for NaN. Whole numbers are first multiplied by `scale`. */
export function numberColumn(numbers: Float64Array, type: 'DOUBLE' | 'INT64', scale = 1): StoredColumn {
  const present = new Uint8Array(numbers.length);
  for (let row = 0; row < numbers.length; row++) present[row] = Number.isNaN(numbers[row]) ? 0 : 1;
  if (type === 'DOUBLE') return { schema: [{ name: '', type }], values: numbers, present };
  const values = new BigInt64Array(numbers.length);
  const words = wordsOf(values);
  for (let row = 0; row < numbers.length; row++) {
    const whole = Math.round(numbers[row] * scale);
    const upper = Math.floor(whole / 2 ** 32);
    words[2 * row] = whole - upper * 2 ** 32;
    words[2 * row + 1] = upper;
  }
  return { schema: [{ name: '', type }], values, present };
}

export function timestampSchema(unit: 'MICROS' | 'NANOS', utc: boolean): SchemaElement[] {
  return [{ name: '', type: 'INT64', logical_type: { type: 'TIMESTAMP', unit, isAdjustedToUTC: utc } }];
}

export function timeColumn(times: Float64Array, utc: boolean): StoredColumn {
  return { ...numberColumn(times, 'INT64', 1000), schema: timestampSchema('MICROS', utc) };
}

/** The column's values at `rows`; null where that is -1. */
export function pickRows(column: StoredColumn, rows: Int32Array): StoredColumn {
  const { schema, values, present } = column;
  if (Array.isArray(values)) {
    const picked = new Array<unknown>(rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = rows[at] < 0 ? null : values[rows[at]];
    return { ...column, values: picked, present: null };
  }
  const picked = new ARRAY_OF_TYPE[schema[0].type as FixedType](rows.length);
  const [source, target] = [wordsOf(values), wordsOf(picked)];
  const isThere = new Uint8Array(rows.length);
  const double = values.BYTES_PER_ELEMENT === 8;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (row < 0 || (present && present[row] === 0)) continue;
    isThere[at] = 1;
    if (double) {
      target[2 * at] = source[2 * row];
      target[2 * at + 1] = source[2 * row + 1];
    } else target[at] = source[row];
  }
  return { ...column, values: picked, present: isThere };
}
