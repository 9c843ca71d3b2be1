import { Ascii, isLineEnd, textOf } from '../cells/ascii';
import { joinBytes } from '../load-bytes';

const HEAD_BYTES = 2 ** 12;
/** A whole line in quotes that is several cells, and not one number. */
const WRAPPED = /^"(?![\d.,\s]*"$)(?:[^"]|"")*[,;\t](?:[^"]|"")*"$/;

/** A spreadsheet that opened a file by the wrong separator saves each line as one quoted cell. */
export function hasWrappedLines(bytes: Uint8Array): boolean {
  if (bytes[0] !== Ascii.quote) return false;
  const lines = textOf(bytes, 0, Math.min(bytes.length, HEAD_BYTES))
    .split(/[\r\n]+/)
    .slice(0, -1);
  return lines.length > 1 && lines.every((line) => WRAPPED.test(line));
}

export function unwrapLines(bytes: Uint8Array): Uint8Array {
  const bare = new Uint8Array(bytes.length);
  let length = 0;
  let wrapped = false;
  for (let at = 0; at < bytes.length; at++) {
    const isQuote = bytes[at] === Ascii.quote;
    if (at === 0 || isLineEnd(bytes[at - 1])) {
      if ((wrapped = isQuote)) continue;
    } else if (wrapped && isQuote && bytes[++at] !== Ascii.quote) {
      at--;
      continue;
    }
    bare[length++] = bytes[at];
  }
  return joinBytes([bare.subarray(0, length)]);
}
