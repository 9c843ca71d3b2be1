const ROUND_THE_CLOCK = /(?<![a-z])(btc|eth(usd|\b)|usdt|crypto(?!graph)|binance|ccxt|bitcoin|coinbase|bybit|kraken)/i;

/** Whether code or a config names a market that never closes. */
export function tradesRoundTheClock(text: string): boolean {
  return ROUND_THE_CLOCK.test(text);
}

/** Weekdays but 1 January: other holidays differ from one exchange to the next. */
export function isTradingDay(date: Date): boolean {
  return date.getUTCDay() % 6 !== 0 && date.getUTCMonth() + date.getUTCDate() > 1;
}

/** In milliseconds. */
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|t|mins?|minutes?|intraday)$/, MINUTE],
  [/^(h|hrs?|hours?|hourly)$/, 60 * MINUTE],
  [/^(d|b|days?|daily|sessions?)$/, DAY],
  [/^(w|wk|weeks?|weekly)$/, 7 * DAY],
  [/^(mo|months?|monthly)$/, 30 * DAY],
  [/^(y|ye|years?)$/, 365 * DAY],
];

/** In milliseconds: "5m", "1 hour", "daily", or MetaTrader's "H4". */
export function durationOf(value: unknown): number | undefined {
  if (typeof value !== 'string') return undefined;
  const [, before, name, after] = /^(\d*)[ _-]?([a-z]+)(\d*)$/.exec(value.trim().toLowerCase()) ?? [];
  const unit = UNITS.find(([names]) => names.test(name))?.[1];
  return unit && unit * (Number(before || after) || 1);
}
