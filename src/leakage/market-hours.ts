const ROUND_THE_CLOCK = /(?<![a-z])(btc|eth(usd|\b)|usdt|crypto(?!graph)|binance|ccxt|bitcoin|coinbase|bybit|kraken)/i;

/** Whether code or a config names a market that never closes. */
export function tradesRoundTheClock(text: string): boolean {
  return ROUND_THE_CLOCK.test(text);
}

/** Weekdays but 1 January: other holidays differ from one exchange to the next. */
export function isTradingDay(date: Date): boolean {
  return date.getUTCDay() % 6 !== 0 && date.getUTCMonth() + date.getUTCDate() > 1;
}
