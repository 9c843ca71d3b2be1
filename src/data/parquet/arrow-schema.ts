// pandas and polars keep what Parquet has no type for, such as a time zone or a duration, in an Arrow schema in the footer.
import * as arrow from '@uwdata/flechette';
import type { KeyValue, SchemaElement } from 'hyparquet';
import type { StoredColumn } from './stored-column';

const KEY = 'ARROW:schema';

export function arrowFieldsIn(footer: KeyValue[] = []): arrow.Field[] {
  const encoded = footer.find(({ key }) => key === KEY)?.value;
  try {
    return encoded ? arrow.tableFromIPC(new Uint8Array(Buffer.from(encoded, 'base64'))).schema.fields : [];
  } catch {
    // polars writes types that Arrow lacks, such as Int128. Parquet's own types still hold every value.
    return [];
  }
}

/** For the footer. Nothing where no column came with an Arrow field. */
export function arrowSchemaOf(columns: StoredColumn[]): KeyValue[] | undefined {
  if (!columns.some(({ arrowField }) => arrowField)) return undefined;
  const fields = columns.map(({ schema: [element], arrowField }) =>
    arrow.field(
      element.name,
      arrowField ? unranked(arrowField.type) : typeOfOurs(element),
      true,
      arrowField?.metadata ?? null,
    ),
  );
  const encoded = arrow.tableToIPC(new arrow.Table({ fields }, []), { format: 'stream' });
  return [{ key: KEY, value: Buffer.from(encoded ?? []).toString('base64') }];
}

export function hasCategories(field: arrow.Field | undefined): boolean {
  const type = field?.type;
  return !!type && ('children' in type ? type.children.some(hasCategories) : type.typeId === arrow.Type.Dictionary);
}

/** Categories are written in the order that they occur in, which pandas must not take for their rank. */
function unranked(type: arrow.DataType): arrow.DataType {
  return type.typeId === arrow.Type.Dictionary ? { ...type, ordered: false } : type;
}

/** Of a column that we made. */
function typeOfOurs({ type, logical_type: logical }: SchemaElement): arrow.DataType {
  if (logical?.type === 'TIMESTAMP') {
    const unit = logical.unit === 'NANOS' ? arrow.TimeUnit.NANOSECOND : arrow.TimeUnit.MICROSECOND;
    return arrow.timestamp(unit, logical.isAdjustedToUTC ? 'UTC' : null);
  }
  if (type === 'DOUBLE') return arrow.float64();
  if (type === 'BYTE_ARRAY') return arrow.utf8();
  return type === 'INT32' ? arrow.int32() : arrow.int64();
}
