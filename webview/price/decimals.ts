import type { Candles } from '../../src/engine/views/price-window';

const LEAST_DECIMALS = 2;
const MOST_DECIMALS = 20;
/** Significant digits: the most that a quoted price has, and those shown of one that was adjusted. */
const DIGITS = { quoted: 7, adjusted: 5 };

const known = new WeakMap<Candles, number>();

/** Spells prices with one number of decimals, that of the closes in `candles`, so that they line up and hold still. */
export function priceText(price: number, candles: Candles): string {
  const decimals = known.get(candles) ?? decimalsOf(candles.close);
  known.set(candles, decimals);
  return Number.isNaN(price) ? '–' : price.toFixed(decimals);
}

function decimalsOf(closes: Float64Array): number {
  const whole = Math.floor(Math.log10(Math.max(...closes.map(Math.abs)) || 1)) + 1;
  const within = (digits: number) => Math.min(Math.max(digits - whole, LEAST_DECIMALS), MOST_DECIMALS);
  for (let decimals = LEAST_DECIMALS; decimals <= within(DIGITS.quoted); decimals++) {
    const scale = 10 ** decimals;
    if (closes.every((close) => Math.round(close * scale) / scale === close)) return decimals;
  }
  return within(DIGITS.adjusted);
}
