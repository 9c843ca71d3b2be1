import type { PriceFile } from '../../data/price-file';

const OFFSET = /:\d\d(?:[.,]\d+)?\s*(?:GMT|UTC)?([+-])(\d\d?):?(\d\d)?$/;

/** A bar's time as the file's own clock shows it. In UTC, a day that begins in Tokyo would be the day before. */
export function wallClock(file: PriceFile, bar: number): number {
  const { utc, epochUnit } = file.spelling;
  const text = utc && epochUnit === null ? file.timeTextOfBar(bar) : null;
  const [, sign = '+', hours = 0, minutes = 0] = OFFSET.exec(text?.trim() ?? '') ?? [];
  return file.bars.time[bar] + (sign === '-' ? -60_000 : 60_000) * (60 * Number(hours) + Number(minutes));
}
