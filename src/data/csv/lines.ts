import { Ascii } from '../cells/ascii';

/** So many words' line feeds fit the byte that they are summed in. */
const WORDS_PER_SUM = 63;

/** The number of line ends in `from..to`: LF, CRLF or a bare CR. */
export function countLines(bytes: Uint8Array, from: number, to: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const hasReturns = Buffer.from(bytes.buffer, bytes.byteOffset + from, to - from).includes(Ascii.carriageReturn);
  let lines = 0;
  let at = from;
  for (; at + 4 * WORDS_PER_SUM < to; at += 4 * WORDS_PER_SUM) lines += countInWords(view, at, hasReturns);
  for (; at < to; at++) if (endsLine(bytes, at)) lines++;
  return lines;
}

/** Takes four bytes at a time, and has no branch that depends on them. */
function countInWords(view: DataView, from: number, hasReturns: boolean): number {
  let sums = 0;
  for (let at = from; at < from + 4 * WORDS_PER_SUM; at += 4) {
    const word = view.getInt32(at, true);
    let ends = zeroBytes(word ^ 0x0a0a0a0a);
    if (hasReturns) ends |= zeroBytes(word ^ 0x0d0d0d0d) & ~zeroBytes(view.getInt32(at + 1, true) ^ 0x0a0a0a0a);
    sums = (sums + (ends >>> 7)) | 0;
  }
  return Math.imul(sums, 0x01010101) >>> 24;
}

/** The top bit of each byte that is zero. */
function zeroBytes(word: number): number {
  return ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080;
}

function endsLine(bytes: Uint8Array, at: number): boolean {
  const byte = bytes[at];
  return byte === Ascii.lineFeed || (byte === Ascii.carriageReturn && bytes[at + 1] !== Ascii.lineFeed);
}

/** Where the line after the one at `at` starts. Looks no further than `to`. */
export function nextLine(bytes: Uint8Array, at: number, to: number): number {
  while (at < to && !endsLine(bytes, at)) at++;
  return Math.min(at + 1, to);
}
