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

/** A trade's own return, positive where it gained. NaN for an entry at or below 0, and for the log of such an exit. */
export function returnOf(side: number, entry: number, exit: number, logarithmic: boolean): number {
  const ratio = entry > 0 ? exit / entry : NaN;
  // Adding 0 turns the -0 of a flat short into 0.
  return side * (logarithmic ? (ratio > 0 ? Math.log(ratio) : NaN) : ratio - 1) + 0;
}
