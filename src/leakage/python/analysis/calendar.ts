import { DAY, durationOf, isTradingDay, tradesRoundTheClock } from '../../market-time';
import type { Source } from '../values/rows';

const BAR_LENGTH = /["'_/-](\d{1,3} ?(?:min|m|h|H|T)|[MH]\d{1,2}|hourly|intraday|minute)(?=["'_./-])/g;

/** What the strings in a document say of its bars. */
export interface Hints {
  barDays: number | undefined;
  hasWeekends: boolean;
}

export function hintsIn(code: string): Hints {
  const lengths = Array.from(code.matchAll(BAR_LENGTH), ([, length]) => (durationOf(length) ?? DAY) / DAY);
  // The shortest bar gives the widest gap, and so the fewest false alarms.
  const barDays = lengths.length > 0 ? lengths.reduce((a, b) => Math.min(a, b)) : undefined;
  return { barDays, hasWeekends: tradesRoundTheClock(code) };
}

/** The bars in so many calendar days. */
export function barsIn(days: number, firstDay: number | undefined, source: Source, hints: Hints): number {
  const barDays = source.barDays ?? hints.barDays ?? (Number.isInteger(days) ? 1 : 0);
  // Hours count for an unknown number of bars of an unknown length.
  if (barDays === 0) return Infinity;
  const bars = days / barDays;
  if (barDays !== 1 || (source.hasWeekends ?? hints.hasWeekends)) return Math.floor(bars + 1e-6);
  if (firstDay === undefined) return Math.floor((days * 5) / 7);
  const rest = Array.from({ length: Math.floor(days % 7) }, (_, day) => new Date((firstDay + day) * DAY));
  return 5 * Math.floor(days / 7) + rest.filter(isTradingDay).length;
}
