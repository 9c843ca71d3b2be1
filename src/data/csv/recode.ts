import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from '../../core/input-error';
import { quote } from '../../core/wording';
import { LIMITS, megabytes } from '../limits';
import { joinBytes } from '../load-bytes';
import type { Decoded } from './decode';

const SAMPLE_BYTES = 2 ** 14;

/** Turns text into UTF-8, from the encoding that is given or that chardet finds. */
export function recode(name: string, stored: Uint8Array, given?: string): Decoded {
  if (stored.length > LIMITS.recodedBytes) {
    throw new InputError(`${name}: the limit for a file that is not UTF-8 text is ${megabytes(LIMITS.recodedBytes)}.`);
  }
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  const encoding = given ?? String(detect(wordsIn(bytes))).toLowerCase();
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(
      `${name}: the encoding ${quote(encoding)} is not known. Check --text-encoding.`,
      'textEncoding',
    );
  }
  return { bytes: joinBytes([Buffer.from(iconv.decode(bytes, encoding))]), encoding };
}

/** What chardet is shown. It counts letters, so digits and a name that comes on every row would drown the header. */
function wordsIn(bytes: Buffer): Buffer {
  const from = Math.max(bytes.findIndex((byte) => byte > 0x7f) - 200, 0);
  const words = new Set(bytes.toString('latin1', from, from + SAMPLE_BYTES).split(/[\d\r\n]+/));
  return Buffer.from([...words].join(' '), 'latin1');
}
