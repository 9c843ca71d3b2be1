import { Ascii, isDigit, lowerCase, POWERS_OF_TEN, textOf } from './ascii';
import { ByteMap } from './byte-map';
import { CellReader, type DecimalMark, type Skimmer, Trait } from './cell-reader';
import { prefixFactor, suffixFactor } from './number-affixes';

/** So many decimal digits always fit a double exactly. */
const EXACT_DIGITS = 15;

/** Reads numbers as people write them: 1234.5, -1.2e-5, $1,234.50, 1 234,5 €, 1,79,89,772.95, (12.5). */
export class NumberReader extends CellReader implements Skimmer {
  private readonly mark: number;
  private readonly otherMark: number;
  /** The traits of all cells so far. */
  private seen = 0;
  private readonly prefixes = new ByteMap(prefixFactor);
  private readonly suffixes = new ByteMap(suffixFactor);

  constructor(values: Float64Array, mark: DecimalMark) {
    super(values);
    this.mark = mark === '.' ? Ascii.point : Ascii.comma;
    this.otherMark = mark === '.' ? Ascii.comma : Ascii.point;
  }

  skim(file: DataView, from: number, row: number, separator: number): number {
    let at = from;
    let mantissa = 0;
    let digit: number;
    for (; (digit = file.getUint8(at) - Ascii.zero) >>> 0 < 10; at++) mantissa = mantissa * 10 + digit;
    let decimals = 0;
    // A skimmed cell leaves no traits, so it must have none that are new.
    if (digit === this.mark - Ascii.zero && this.mark !== separator && this.seen & Trait.provesMark && at > from) {
      const first = ++at;
      for (; (digit = file.getUint8(at) - Ascii.zero) >>> 0 < 10; at++) mantissa = mantissa * 10 + digit;
      decimals = at - first;
      if (!(this.seen & Trait.decimals) || decimals >= POWERS_OF_TEN.length) return -1;
      if (mantissa > Number.MAX_SAFE_INTEGER) {
        this.values[row] = longNumber(file, from, at, decimals);
        return at;
      }
    } else if (at === from || at - from > EXACT_DIGITS || this.seen === 0 || file.getUint8(from) === Ascii.zero)
      return -1;
    this.values[row] = mantissa / POWERS_OF_TEN[decimals];
    return at;
  }

  protected parse(bytes: Uint8Array, from: number, to: number, row: number): boolean {
    let at = from;
    let factor = 1;
    let traits = Trait.value;
    if (!isDigit(bytes[at])) {
      while (at < to && !isDigit(bytes[at])) at++;
      if (at === to) return false;
      // The point of "Rs.12" is not that of ".12".
      if (bytes[at - 1] === this.mark && (at - 1 === from || bytes[at - 2] <= Ascii.minus)) at--;
      factor = this.prefixes.get(bytes, from, at);
      if (at - from > 1 || bytes[from] < Ascii.plus) traits |= Trait.affix;
    }

    const start = at;
    let mantissa = 0;
    for (; at < to && isDigit(bytes[at]); at++) mantissa = mantissa * 10 + (bytes[at] - Ascii.zero);
    let digits = at - start;
    const mayBeGroup = digits > 0 && digits <= 3 && bytes[start] !== Ascii.zero;

    let marks = 0;
    if (mayBeGroup && at < to && bytes[at] !== this.mark) {
      let group = 3;
      for (let gap; (gap = this.thousandsMarkAt(bytes, at, to)) > 0; digits += group) {
        if (bytes[at] === this.otherMark) marks++;
        const groupStart = (at += gap);
        for (; at < to && isDigit(bytes[at]); at++) mantissa = mantissa * 10 + (bytes[at] - Ascii.zero);
        group = at - groupStart;
        // India groups by two, but for the last three digits.
        if (group !== 2 && group !== 3) return false;
      }
      if (group !== 3) return false;
    }

    let decimals = 0;
    if (at < to && bytes[at] === this.mark) {
      const first = ++at;
      for (; at < to && isDigit(bytes[at]); at++) mantissa = mantissa * 10 + (bytes[at] - Ascii.zero);
      decimals = at - first;
      const doubtful = mayBeGroup && digits <= 3 && decimals === 3;
      traits |= Trait.decimals | (doubtful ? Trait.doubtsMark : Trait.provesMark);
    } else if (marks > 0) traits |= marks === 1 ? Trait.doubtsMark : Trait.provesMark;
    else if (digits > EXACT_DIGITS) traits |= Trait.excessDigits;
    else if (digits > 1 && bytes[start] === Ascii.zero) traits |= Trait.leadingZero;
    const end = at;

    let scale = decimals;
    if (at < to) {
      if (lowerCase(bytes[at]) === Ascii.lowerE) {
        const sign = bytes[at + 1] === Ascii.minus ? -1 : 1;
        const first = sign < 0 || bytes[at + 1] === Ascii.plus ? at + 2 : at + 1;
        let exponent = 0;
        for (let next = first; next < to && isDigit(bytes[next]); at = ++next) {
          exponent = exponent * 10 + (bytes[next] - Ascii.zero);
        }
        scale -= sign * exponent;
        traits |= Trait.decimals;
      }
      if (at < to) {
        for (let next = at; next < to; next++) if (isDigit(bytes[next])) return false;
        factor *= this.suffixes.get(bytes, at, to);
        traits |= Trait.affix;
      }
    }

    const exact = mantissa <= Number.MAX_SAFE_INTEGER && scale >= 0 && scale < POWERS_OF_TEN.length;
    const value =
      factor *
      (exact
        ? mantissa / POWERS_OF_TEN[scale]
        : longNumber(new DataView(bytes.buffer, bytes.byteOffset), start, end, scale));
    if (!Number.isFinite(value)) return false;
    this.values[row] = value;
    this.traits |= traits;
    this.seen |= traits;
    return true;
  }

  /** The length of the mark at `at`, or 0 if there is none with a digit after it. */
  private thousandsMarkAt(bytes: Uint8Array, at: number, to: number): number {
    const byte = bytes[at];
    let length = 0;
    if (byte === this.otherMark || byte === Ascii.space || byte === Ascii.apostrophe) length = 1;
    else if (byte === 0xc2 && bytes[at + 1] === 0xa0) length = 2;
    // Thin spaces and the curly apostrophe.
    else if (byte === 0xe2 && bytes[at + 1] === 0x80 && [0x89, 0x99, 0xaf].includes(bytes[at + 2])) length = 3;
    return at + length < to && isDigit(bytes[at + length]) ? length : 0;
  }
}

/** The digits in `from..to`, divided by 10 to the `scale`, rounded once. Python writes most floats with 16 or 17. */
function longNumber(view: DataView, from: number, to: number, scale: number): number {
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  for (let at = from; at < to; at++) {
    const digit = view.getUint8(at) - Ascii.zero;
    if (digit >>> 0 > 9) continue;
    if (head < POWERS_OF_TEN[EXACT_DIGITS - 1]) head = head * 10 + digit;
    else {
      tail = tail * 10 + digit;
      tailDigits++;
    }
  }
  if (tailDigits > 4 || scale < 0 || scale >= POWERS_OF_TEN.length) {
    return Number(`${textOf(view, from, to).replace(/\D/g, '')}e${-scale}`);
  }
  // The whole number is exactly `high + low`; the remainder of the division corrects the quotient.
  const high = head * POWERS_OF_TEN[tailDigits];
  const low = productError(head, POWERS_OF_TEN[tailDigits]) + tail;
  const divisor = POWERS_OF_TEN[scale];
  const quotient = high / divisor;
  return quotient + (high - quotient * divisor - productError(quotient, divisor) + low) / divisor;
}

/** What rounding takes from `a * b`, by Dekker's splitting into halves that multiply exactly. */
function productError(a: number, b: number): number {
  const SPLIT = 2 ** 27 + 1;
  const aHigh = a * SPLIT - (a * SPLIT - a);
  const bHigh = b * SPLIT - (b * SPLIT - b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}
