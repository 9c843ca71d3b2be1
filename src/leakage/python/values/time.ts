import { durationOf, DAY as MILLISECONDS_A_DAY } from '../../market-time';
import { add, type Amount, constantOf, multiply, symbol } from './amount';
import type { TimeBound } from './rows';
import { amountOf, type Value } from './value';

/** Times and durations are amounts of these units. A `STEP` is one place in a list of periods of unknown length. */
export const DAY = 'day';
export const BAR = 'bar';
export const STEP = 'step';

const dayAt = (year: number, month: number, day: number) =>
  symbol(DAY, Date.UTC(year, month - 1, day) / MILLISECONDS_A_DAY);

/** In a year that is not known, New Year's Eve is still a day before the next New Year's Day. */
export function dayOfYear(year: Amount, month: number, day: number): Amount {
  const known = constantOf(year);
  return known ? dayAt(known, month, day) : add(multiply(year, symbol(DAY, 365)), dayAt(1971, month, day));
}

const DATE = /^((?:19|20)\d\d)(?:[-/.]?(\d\d?)(?:[-/.]?(\d\d?))?)?(?:[ T](\d\d?):(\d\d).*)?$/;
const US_DATE = /^(\d\d?)[-/](\d\d?)[-/](\d{4})$/;

/** The period that a date's text stands for: "2021" is all that year. */
function periodOf(date: string): { start: Amount; end: Amount } | undefined {
  const parts = DATE.exec(date.replace(US_DATE, '$3-$1-$2'));
  if (!parts) return undefined;
  const [year, month, day, hour, minute] = parts.slice(1).map(Number);
  const start = dayAt(year, month || 1, day || 1);
  if (hour >= 0) {
    const time = add(start, symbol(DAY, (hour + minute / 60) / 24));
    return { start: time, end: time };
  }
  return { start, end: day ? dayAt(year, month, day + 1) : month ? dayAt(year, month + 1, 1) : dayAt(year + 1, 1, 1) };
}

/** Dates are also written as numbers, such as 20211231. */
const periodIn = (value: Value | undefined) =>
  value?.kind === 'text' || (value?.kind === 'number' && value.value > 1e7) ? periodOf(`${value.value}`) : undefined;

export const timeOf = (value: Value | undefined) =>
  periodIn(value)?.start ?? (value?.kind === 'text' ? symbol(value.value) : amountOf(value));

export const isTime = (value: Value | undefined) =>
  value?.kind === 'text' ? periodOf(value.value) !== undefined : amountOf(value)?.terms.has(DAY) === true;

/** The end of a slice by label, which takes in all of the period that it names. */
export function endOfSlice(value: Value): TimeBound | undefined {
  const period = periodIn(value);
  const time = period?.end ?? timeOf(value);
  return time && { time, inclusive: !period };
}

/** The days in a duration or a frequency as pandas spells it, such as "15min", "W-FRI", or "ME" for months. */
export function daysIn(duration: string): number | undefined {
  const length = durationOf(duration.replace(/B?M[ES]?$/, 'mo').replace(/-[A-Z]{3}$/, ''));
  return length && length / MILLISECONDS_A_DAY;
}
