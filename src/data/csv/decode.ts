import { isUtf8 } from 'node:buffer';
import { InputError } from '../../core/input-error';
import { Ascii } from '../cells/ascii';
import { startsWith } from '../load-bytes';

const HEAD_BYTES = 2 ** 12;

export interface Decoded {
  /** UTF-8 without a byte-order mark. */
  bytes: Uint8Array;
  /** What it was decoded from, unless it was UTF-8 already. */
  encoding?: string;
}

export async function decode(name: string, stored: Uint8Array, given?: string): Promise<Decoded> {
  if (startsWith(stored, 'PK\x03\x04') || startsWith(stored, '\xd0\xcf\x11\xe0')) {
    throw new InputError(`${name}: this is a workbook or a zip archive. Save or unpack it as CSV first.`);
  }
  const decoded =
    (given ?? 'utf-8') === 'utf-8' && isUtf8(stored)
      ? { bytes: stored.subarray(startsWith(stored, '\xef\xbb\xbf') ? 3 : 0) }
      : (await import('./recode')).recode(name, stored, given);
  const head = decoded.bytes.subarray(0, HEAD_BYTES);
  if (head.filter((byte) => byte < Ascii.tab).length <= head.length / 100) return decoded;
  throw new InputError(
    `${name}: this is a binary file, not CSV or Parquet. If it is text, name its --text-encoding.`,
    'textEncoding',
  );
}
