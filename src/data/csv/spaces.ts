import { Ascii, isLineEnd } from '../cells/ascii';
import { joinBytes } from '../load-bytes';

/** Turns columns that spaces set apart into ones that tabs do, as spaces cannot spell the empty cell of an unknown label. */
export function spacesToTabs(bytes: Uint8Array): Uint8Array {
  const tabbed = new Uint8Array(bytes.length);
  let length = 0;
  let quoted = false;
  let gap = false;
  let lineStart = true;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (!quoted && (byte === Ascii.space || byte === Ascii.tab)) {
      gap = true;
      continue;
    }
    const lineEnd = isLineEnd(byte);
    if (gap && !lineStart && !lineEnd) tabbed[length++] = Ascii.tab;
    tabbed[length++] = byte;
    quoted = !lineEnd && quoted !== (byte === Ascii.quote);
    gap = false;
    lineStart = lineEnd;
  }
  return joinBytes([tabbed.subarray(0, length)]);
}
