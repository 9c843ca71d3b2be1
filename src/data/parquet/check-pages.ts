import type { ColumnMetaData } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { LIMITS } from '../limits';

/** hyparquet trusts a page's header, and on a damaged one may never return. So each is held against the footer first. */
export function checkPages(bytes: Uint8Array, chunk: ColumnMetaData): void {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const view = new DataView(bytes.buffer, bytes.byteOffset + start, Number(chunk.total_compressed_size));
  const reader = { view, offset: 0 };
  for (let valuesLeft = Number(chunk.num_values); valuesLeft > 0;) {
    const header = parquetHeader(reader);
    const { compressed_page_size: stored, uncompressed_page_size: unpacked, data_page_header_v2: second } = header;
    const values = (header.data_page_header ?? second)?.num_values ?? 0;
    const limits: [value: number, most: number][] = [
      [stored, view.byteLength - reader.offset],
      [unpacked, LIMITS.unpackedBytes],
      [values, valuesLeft],
      [header.dictionary_page_header?.num_values ?? 0, unpacked],
      [second ? second.num_nulls : 0, values],
      [second ? second.definition_levels_byte_length + second.repetition_levels_byte_length : 0, stored],
    ];
    if (!limits.every(([value, most]) => value >= 0 && value <= most))
      throw new Error('a page does not fit its column');
    reader.offset += stored;
    valuesLeft -= values;
  }
}
