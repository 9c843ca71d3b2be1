import { isUtf8 } from 'node:buffer';
import { InputError } from '../../core/input-error';
import { Ascii } from '../cells/ascii';
import { startsWith } from '../load-bytes';

const HEAD_BYTES = 2 ** 12;

/** What downloads and checkouts leave under the name of a CSV. */
const OTHER_FORMATS: readonly [RegExp, string][] = [
  [/^(PK[^\t -\xff]{2}|\xd0\xcf\p{Cc}\xe0)/u, 'a workbook or a zip archive. Save or unpack it as CSV first'],
  [/^\s*(\{\s*"|\[\s*[[{])/, 'JSON, not CSV or Parquet'],
  [/^\s*<(!doctype|html|\?xml)/i, 'a web page or XML, not CSV or Parquet'],
  [/^version \S+git-lfs/, 'a pointer to a file in Git LFS. Fetch that with "git lfs pull"'],
];

export interface Decoded {
  /** UTF-8 without a byte-order mark. */
  bytes: Uint8Array;
  /** What it was decoded from, unless it was UTF-8 already. */
  encoding?: string;
}

export async function decode(name: string, stored: Uint8Array, given?: string): Promise<Decoded> {
  const start = Buffer.from(stored.subarray(0, 100)).toString('latin1');
  const [, other] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (other) throw new InputError(`${name}: this is ${other}.`);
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
