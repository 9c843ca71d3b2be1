import { isUtf8 } from 'node:buffer';
import { InputError } from '../../core/input-error';
import { Ascii } from '../cells/ascii';
import { startsWith } from '../load-bytes';

const SNIFFED_BYTES = 2 ** 12;

/** The text as UTF-8 without a byte-order mark, and the encoding that it had. */
export async function decode(name: string, bytes: Uint8Array, given?: string): Promise<[Uint8Array, string]> {
  if (startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, '\xd0\xcf\x11\xe0')) {
    throw new InputError(`${name}: this is a workbook or a zip archive. Save or unpack it as CSV first.`);
  }
  const isText = (text: Uint8Array) => {
    const head = text.subarray(0, SNIFFED_BYTES);
    return head.filter((byte) => byte < Ascii.tab).length <= head.length / 100;
  };
  if ((given ?? 'utf-8') === 'utf-8' && isText(bytes) && isUtf8(bytes)) {
    return [bytes.subarray(startsWith(bytes, '\xef\xbb\xbf') ? 3 : 0), 'utf-8'];
  }
  const { detectEncoding, toUtf8 } = await import('./encodings');
  const encoding = given ?? detectEncoding(bytes);
  if (isText(toUtf8(name, bytes.subarray(0, SNIFFED_BYTES), encoding)))
    return [toUtf8(name, bytes, encoding), encoding];
  throw new InputError(`${name}: this is a binary file, not CSV or Parquet.`);
}
