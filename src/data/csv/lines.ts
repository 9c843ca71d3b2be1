import { Ascii } from '../cells/ascii';

/** The number of line ends in `from..to`: LF, CRLF or a bare CR. */
export function countLines(bytes: Uint8Array, from: number, to: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let lines = 0;
  let at = from;
  for (; at + 4 <= to; at += 4) {
    // Four bytes at a time: the test holds where one of them is below 14.
    const word = view.getInt32(at, true);
    if (((word - 0x0e0e0e0e) & ~word & 0x80808080) === 0) continue;
    lines += endsLine(bytes, at) + endsLine(bytes, at + 1) + endsLine(bytes, at + 2) + endsLine(bytes, at + 3);
  }
  for (; at < to; at++) lines += endsLine(bytes, at);
  return lines;
}

function endsLine(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  return byte === Ascii.lineFeed || (byte === Ascii.carriageReturn && bytes[at + 1] !== Ascii.lineFeed) ? 1 : 0;
}

/** Where the line after the one at `at` starts. Looks no further than `to`. */
export function nextLine(bytes: Uint8Array, at: number, to: number): number {
  while (at < to && endsLine(bytes, at) === 0) at++;
  return Math.min(at + 1, to);
}
