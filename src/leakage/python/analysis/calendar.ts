import type { Source } from '../values/rows';
import { daysIn, MILLISECONDS_A_DAY } from '../values/time';

const ROUND_THE_CLOCK = /(?<![a-z])(btc|eth(usd|\b)|usdt|crypto(?!graph)|binance|ccxt|bitcoin|coinbase|bybit|kraken)/i;
const BAR_LENGTH = /["'_/-](\d{1,3} ?(?:min|m|h|H|T)|[MH]\d{1,2}|hourly|intraday|minute)(?=["'_./-])/g;

/** What the strings in a document say of its bars. */
export interface Hints {
  barDays: number | undefined;
  hasWeekends: boolean;
}

/** MetaTrader writes 15 minutes as M15. */
const spelledOut = (length: string) =>
  length
    .replace(/^([MH])(\d+)$/, (_, unit: string, count: string) => count + unit.toLowerCase())
    .replace('intraday', 'minute');

export function hintsIn(code: string): Hints {
  const lengths = Array.from(code.matchAll(BAR_LENGTH), ([, length]) => daysIn(spelledOut(length)) ?? 1);
  // The shortest bar gives the widest gap, and so the fewest false alarms.
  const barDays = lengths.length > 0 ? lengths.reduce((a, b) => Math.min(a, b)) : undefined;
  return { barDays, hasWeekends: ROUND_THE_CLOCK.test(code) };
}

/** The bars in so many calendar days. */
export function barsIn(days: number, firstDay: number | undefined, source: Source, hints: Hints): number {
  const barDays = source.barDays ?? hints.barDays ?? (Number.isInteger(days) ? 1 : 0);
  // Hours count for an unknown number of bars of an unknown length.
  if (barDays === 0) return Infinity;
  const bars = days / barDays;
  if (barDays !== 1 || (source.hasWeekends ?? hints.hasWeekends)) return Math.floor(bars + 1e-6);
  if (firstDay === undefined) return Math.floor((days * 5) / 7);
  const rest = Array.from(
    { length: Math.floor(days % 7) },
    (_, day) => new Date((firstDay + day) * MILLISECONDS_A_DAY),
  );
  const isTradingDay = (date: Date) => date.getUTCDay() % 6 !== 0 && date.getUTCMonth() + date.getUTCDate() > 1;
  return 5 * Math.floor(days / 7) + rest.filter(isTradingDay).length;
}
