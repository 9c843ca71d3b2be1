import { DAY, isTradingDay, MINUTE } from '../market-time';

/** Shanghai's, the shortest of the large exchanges. */
const SHORT_SESSION = 240 * MINUTE;

/** When bars occur, as far as a config tells. */
export interface Calendar {
  /** In milliseconds. */
  bar: number;
  /** Whether the market never closes. */
  continuous: boolean;
}

/** The first and last millisecond that a date, or a date and time, covers. */
export function spanOfDate(value: unknown): { first: number; last: number } | undefined {
  const match = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?:[ T](\d\d?):(\d\d).*)?$/.exec(String(value));
  if (!match || !/^(19|20)\d\d(\d{4}|\D\d+\D\d)/.test(match[0])) return undefined;
  const [year, month, day, hour, minute] = match.slice(1).map((part) => Number(part ?? 0));
  const first = Date.UTC(year, month - 1, day, hour, minute);
  return { first, last: match.at(4) ? first : first + DAY - 1 };
}

/** How many bars lie strictly between two times, at most: holidays and nights are not known. Stops at `enough`. */
export function barsBetween(end: number, start: number, calendar: Calendar, enough: number): number {
  if (calendar.bar !== DAY) return Math.max(0, Math.floor((start - end - 1) / calendar.bar));
  let bars = 0;
  for (let day = startOfDay(end) + DAY; day < startOfDay(start) && bars < enough; day += DAY) {
    if (mayTrade(day, calendar)) bars++;
  }
  return bars;
}

/**
 * A day on which to end a period so that `bars` bars lie before `start`, with room for holidays and short sessions.
 * Undefined if there is none after `earliest`.
 */
export function dayToEndOn(start: number, bars: number, calendar: Calendar, earliest: number): number | undefined {
  const perDay = calendar.bar < DAY && !calendar.continuous ? SHORT_SESSION : DAY;
  const needed = Math.ceil((bars * calendar.bar) / perDay);
  const isDayOff = (day: number) => calendar.bar <= DAY && !mayTrade(day, calendar);
  let day = startOfDay(start) - DAY;
  for (
    let left = needed + (calendar.continuous ? 0 : 1 + Math.ceil(needed / 10));
    left > 0 && day > earliest;
    day -= DAY
  ) {
    if (!isDayOff(day)) left--;
  }
  return day > earliest ? day : undefined;
}

function startOfDay(time: number): number {
  return Math.floor(time / DAY) * DAY;
}

function mayTrade(day: number, { continuous }: Calendar): boolean {
  return continuous || isTradingDay(new Date(day));
}
