export const enum Ascii {
  tab = 9,
  lineFeed = 10,
  carriageReturn = 13,
  space = 32,
  quote = 34,
  apostrophe = 39,
  plus = 43,
  comma = 44,
  minus = 45,
  point = 46,
  zero = 48,
  colon = 58,
  upperT = 84,
  upperZ = 90,
  lowerA = 97,
  lowerE = 101,
}

export function lowerCase(letter: number): number {
  return letter | 0x20;
}

export function isLetter(byte: number): boolean {
  return byte >= 0x80 || (lowerCase(byte) - Ascii.lowerA) >>> 0 < 26;
}

export function isLineEnd(byte: number): boolean {
  return byte === Ascii.lineFeed || byte === Ascii.carriageReturn;
}

export function isDigit(byte: number): boolean {
  return (byte - Ascii.zero) >>> 0 < 10;
}

export function textOf(bytes: ArrayBufferView, from: number, to: number): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset + from, to - from).toString();
}

/** Exact, which `10 ** n` need not be. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
