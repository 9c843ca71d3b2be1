import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from '../../core/input-error';
import { knownNames } from '../layout/column-names';
import { LIMITS, megabytes } from '../limits';
import { joinBytes } from '../load-bytes';
import { quote } from '../wording';

const ANALYSED_BYTES = 2 ** 14;
const HEAD_BYTES = 2000;
const DECODED_AT_ONCE = 2 ** 22;
const USUAL = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1254',
  'gb18030',
  'shift_jis',
  'euc-kr',
  'big5',
];

/** A header gives chardet little to go on, so of its guesses the first wins that makes the most column names known. */
export function detectEncoding(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES));
  const from = Math.max(bytes.findIndex((byte) => byte > 0x7f || byte === 0) - 100, 0);
  const guesses = analyse(bytes.subarray(from, from + ANALYSED_BYTES)).map(({ name }) => name.toLowerCase());
  if (head.filter((byte) => byte === 0).length > head.length / 10)
    return guesses.find((name) => /^utf-(16|32)/.test(name)) ?? 'utf-16';
  const names = [...guesses, ...USUAL].filter(
    (name) => name !== 'ascii' && !/^utf-(16|32)/.test(name) && iconv.encodingExists(name),
  );
  const known = names.map((name) => knownNames(iconv.decode(head, name).split(/["\t\r\n,;|]+/)));
  // As browsers do: files that pass for Latin-1 come from Windows, and may have its euro sign further down.
  return names[known.indexOf(Math.max(...known))].replace(/^iso-8859-1$/, 'windows-1252');
}

export function toUtf8(name: string, bytes: Uint8Array, encoding: string): Uint8Array {
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(`${name}: --text-encoding ${quote(encoding)} is no known encoding.`, 'textEncoding');
  }
  if (bytes.length > LIMITS.unpackedBytes / 2) {
    throw new InputError(`${name}: the limit for text that is not UTF-8 is ${megabytes(LIMITS.unpackedBytes / 2)}.`);
  }
  const decoder = iconv.getDecoder(encoding);
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += DECODED_AT_ONCE) {
    parts.push(Buffer.from(decoder.write(Buffer.from(bytes.subarray(at, at + DECODED_AT_ONCE)))));
  }
  return joinBytes([...parts, Buffer.from(decoder.end() ?? '')]);
}
