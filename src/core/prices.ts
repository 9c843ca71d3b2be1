/** Prices are decimals held in binary. Differences this small are rounding, and must not decide a tie. */
export function tolerance(price: number): number {
  return 1e-12 * Math.abs(price);
}

/** 1 above `band`, -1 below minus `band`, else 0. */
export function signBeyond(move: number, band: number): number {
  return +(move > band) - +(move < -band);
}

/** The log return into `bar`; 0 where either close is at or below 0. */
export function logReturn(close: Float64Array, bar: number): number {
  return close[bar - 1] > 0 && close[bar] > 0 ? Math.log(close[bar] / close[bar - 1]) : 0;
}
