import { isUtf8 } from 'node:buffer';
import { InputError } from '../../core/input-error';
import { joinBytes, startsWith } from '../load-bytes';
import { quote } from '../wording';

const SNIFFED_BYTES = 2 ** 16;
const DECODED_AT_ONCE = 2 ** 22;

/** The text as UTF-8 without a byte-order mark, and the encoding that it had. */
export async function decode(name: string, bytes: Uint8Array, given?: string): Promise<[Uint8Array, string]> {
  if (startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, '\xd0\xcf\x11\xe0')) {
    throw new InputError(`${name}: this is a workbook or a zip archive. Save or unpack it as CSV first.`);
  }
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if ((given ?? 'utf-8') === 'utf-8' && !isBinary(head) && isUtf8(bytes)) {
    return [bytes.subarray(startsWith(bytes, '\xef\xbb\xbf') ? 3 : 0), 'utf-8'];
  }

  const { default: iconv } = await import('iconv-lite');
  const encoding = given ?? (await detect(bytes));
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(
      `${name}: ${quote(encoding)} is no known encoding. Name one with --text-encoding.`,
      'textEncoding',
    );
  }
  const decoder = iconv.getDecoder(encoding);
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += DECODED_AT_ONCE) {
    parts.push(Buffer.from(decoder.write(Buffer.from(bytes.subarray(at, at + DECODED_AT_ONCE)))));
    if (at === 0 && isBinary(parts[0].subarray(0, SNIFFED_BYTES))) {
      throw new InputError(`${name}: this is a binary file, not CSV or Parquet.`);
    }
  }
  return [joinBytes([...parts, Buffer.from(decoder.end() ?? '')]), encoding];
}

function isBinary(head: Uint8Array): boolean {
  // eslint-disable-next-line no-control-regex
  return /[\0-\x08]/.test(Buffer.from(head).toString('latin1'));
}

async function detect(bytes: Uint8Array): Promise<string> {
  const { detect } = await import('chardet');
  return detect(bytes.subarray(0, SNIFFED_BYTES))?.toLowerCase() ?? 'windows-1252';
}
