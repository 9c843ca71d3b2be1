import { parseFloat16 } from 'hyparquet/src/convert.js';
import { shared } from '../../core/crew';
import { POWERS_OF_TEN } from '../cells/ascii';
import { DAY } from '../cells/epoch-reader';
import { type StoredColumn, wordsOf } from './stored-column';

const PER_MILLISECOND = { MILLIS: 1, MICROS: 1000, NANOS: 1e6 };

/** What a stored column means: its values as numbers, and as the text that a CSV would hold. */
export class ColumnView {
  /** Times and clocks are in milliseconds. */
  readonly kind: 'number' | 'time' | 'clock' | 'other';
  readonly utc: boolean;
  /** Stored units in one of `numbers`. */
  private readonly divisor: number;
  private readonly decimals: number;
  /** Stored in the bits of a signed number. */
  private readonly unsigned: boolean;

  constructor(readonly stored: StoredColumn) {
    const [{ type, converted_type: converted = '', logical_type: logical, scale }] = stored.schema;
    const timed = logical?.type === 'TIMESTAMP' || logical?.type === 'TIME' ? logical : undefined;
    const unit = timed?.unit ?? (/^TIME.*(MILLIS|MICROS)$/.exec(converted)?.[1] as 'MILLIS' | 'MICROS' | undefined);
    const meaning: string = logical?.type ?? converted;
    this.decimals = logical?.type === 'DECIMAL' ? logical.scale : (scale ?? 0);
    this.divisor = unit ? PER_MILLISECOND[unit] : meaning === 'DATE' ? 1 / DAY : 10 ** this.decimals;
    this.unsigned = converted.startsWith('UINT');
    this.utc = meaning.startsWith('TIMESTAMP') && (timed?.isAdjustedToUTC ?? true);
    if (unit) this.kind = meaning.startsWith('TIMESTAMP') ? 'time' : 'clock';
    else if (meaning === 'DATE') this.kind = 'time';
    else
      this.kind =
        type && (!Array.isArray(stored.values) || meaning === 'DECIMAL' || meaning === 'FLOAT16') ? 'number' : 'other';
  }

  /** A fresh array, with NaN for null. */
  numbers(): Float64Array {
    const { values, present } = this.stored;
    const numbers = shared(Float64Array, values.length);
    if (Array.isArray(values)) values.forEach((_, row) => (numbers[row] = Number(this.text(row) || NaN)));
    else if (values instanceof BigInt64Array) {
      const words = wordsOf(values);
      for (let row = 0; row < numbers.length; row++)
        numbers[row] = words[2 * row + 1] * 2 ** 32 + (words[2 * row] >>> 0);
    } else numbers.set(values);
    const { divisor, unsigned } = this;
    const wrap = values instanceof BigInt64Array ? 2 ** 64 : 2 ** 32;
    if (unsigned) for (let row = 0; row < numbers.length; row++) if (numbers[row] < 0) numbers[row] += wrap;
    if (divisor < 1) for (let row = 0; row < numbers.length; row++) numbers[row] *= DAY;
    else if (divisor === 1e6 && this.kind !== 'number')
      for (let row = 0; row < numbers.length; row++) numbers[row] = Math.round(numbers[row] / 1000) / 1000;
    else if (divisor > 1 && !Array.isArray(values))
      for (let row = 0; row < numbers.length; row++) numbers[row] /= divisor;
    if (present) for (let row = 0; row < numbers.length; row++) if (present[row] === 0) numbers[row] = NaN;
    return numbers;
  }

  /** Whether some time is finer than `numbers` can tell. */
  hasNanoseconds(): boolean {
    const { values } = this.stored;
    return this.divisor === 1e6 && values instanceof BigInt64Array && values.some((value) => value % 1000n !== 0n);
  }

  /** Loses nothing of the value. Empty for null. */
  text(row: number): string {
    const { values, present, schema } = this.stored;
    const value = values[row];
    if (value === null || present?.[row] === 0 || Number.isNaN(value)) return '';
    if (typeof value === 'string') return value;
    if (this.kind === 'time' || this.kind === 'clock') return this.timeText(BigInt(value as number | bigint));
    if (value instanceof Uint8Array) {
      if (this.kind === 'other') return Buffer.from(value).toString(schema[0].type === 'BYTE_ARRAY' ? 'utf8' : 'hex');
      if (schema[0].logical_type?.type === 'FLOAT16') return String(parseFloat16(value));
      return this.decimalText(BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString('hex')}`)));
    }
    if (this.unsigned && typeof value === 'number') return String(value >>> 0);
    if (this.unsigned && typeof value === 'bigint') return String(BigInt.asUintN(64, value));
    if (values instanceof Float32Array) return shortestFloat(values[row]);
    if (typeof value === 'number' || typeof value === 'bigint')
      return this.decimals > 0 ? this.decimalText(BigInt(value)) : String(value);
    return JSON.stringify(value, (_, part: unknown) => (typeof part === 'bigint' ? Number(part) : part));
  }

  private decimalText(unscaled: bigint): string {
    const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(this.decimals + 1, '0');
    const point = digits.length - this.decimals;
    return `${unscaled < 0n ? '-' : ''}${digits.slice(0, point)}${this.decimals > 0 ? '.' : ''}${digits.slice(point)}`;
  }

  private timeText(count: bigint): string {
    if (this.divisor < 1) return new Date(Number(count) * DAY).toJSON()?.slice(0, 10) ?? '';
    const perSecond = BigInt(1000 * this.divisor);
    const fraction = ((count % perSecond) + perSecond) % perSecond;
    const seconds =
      new Date(Number((count - fraction) / perSecond) * 1000).toJSON()?.slice(this.kind === 'clock' ? 11 : 0, -5) ?? '';
    const decimals = String(fraction).padStart(POWERS_OF_TEN.indexOf(Number(perSecond)), '0');
    return `${seconds}.${decimals}${this.utc ? 'Z' : ''}`;
  }
}

function shortestFloat(value: number): string {
  let digits = 6;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return String(Number(value.toPrecision(digits)));
}
