import { Ascii } from './ascii';
import { type TimeUnit, Trait } from './cell-reader';
import { NumberReader } from './number-reader';

export const DAY = 86_400_000;
const EARLIEST = Date.UTC(1678, 0);
const LATEST = Date.UTC(2262, 0);
/** 1 January 1970 as a spreadsheet counts it. */
const EXCEL_EPOCH = 25_569;

/** Whether the time falls in the years that pandas can hold. */
export function isLikelyTime(time: number): boolean {
  return time >= EARLIEST && time <= LATEST;
}

/** A count of `unit` as milliseconds since 1970, to the microsecond; NaN if that is no likely time. */
export function epochTime(count: number, unit: TimeUnit): number {
  let time = count;
  // A spreadsheet cuts its days off after some decimals, so that 09:30 comes out a little early.
  if (unit === 'excel') time = Math.round((count - EXCEL_EPOCH) * 86_400) * 1000;
  else if (unit === 's') time = Math.round(count * 1e6) / 1000;
  else if (unit !== 'ms') time = Math.round(unit === 'ns' ? count / 1000 : count) / 1000;
  return isLikelyTime(time) ? time : NaN;
}

/** Reads times that are counted, not spelled. */
export class EpochReader extends NumberReader {
  constructor(
    values: Float64Array,
    private readonly unit: TimeUnit,
  ) {
    super(values, '.');
  }

  override skim(file: DataView, from: number, row: number, separator: number): number {
    const end = super.skim(file, from, row, separator);
    if (end < 0) return end;
    this.values[row] = epochTime(this.values[row], this.unit);
    return Number.isNaN(this.values[row]) ? -1 : end;
  }

  protected override parse(bytes: Uint8Array, from: number, to: number, row: number): boolean {
    if (!super.parse(bytes, from, to, row) && !this.parseWithComma(bytes, from, to, row)) return false;
    this.values[row] = epochTime(this.values[row], this.unit);
    this.traits |= this.unit === 'excel' ? Trait.noZone : Trait.zone;
    return !Number.isNaN(this.values[row]);
  }

  /** A time has too many digits before its mark for that to be one of thousands. */
  private parseWithComma(bytes: Uint8Array, from: number, to: number, row: number): boolean {
    const pointed = Uint8Array.from(bytes.subarray(from, to), (byte) => (byte === Ascii.comma ? Ascii.point : byte));
    return super.parse(pointed, 0, pointed.length, row);
  }
}
