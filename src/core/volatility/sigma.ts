import type { Bars } from '../bars';
import { shared } from '../crew';

const WARMUP_BARS = 20;

/** The exponentially weighted, unbiased deviation of bar-to-bar returns, NaN for the first 20 bars of each series. */
export function returnDeviation({ close, series }: Bars, span: number): Float64Array {
  const sigma = shared(Float64Array, close.length);
  const keep = 1 - 2 / (span + 1);
  for (const { from, to } of series) {
    let weights = 0;
    let squaredWeights = 0;
    let mean = 0;
    let squares = 0;
    for (let bar = from + 1; bar < to; bar++) {
      const change = close[bar - 1] > 0 ? close[bar] / close[bar - 1] - 1 : 0;
      const surprise = change - mean;
      weights = weights * keep + 1;
      squaredWeights = squaredWeights * keep * keep + 1;
      mean += surprise / weights;
      squares = squares * keep + surprise * (change - mean);
      sigma[bar] = Math.sqrt((squares * weights) / (weights * weights - squaredWeights));
    }
    sigma.fill(NaN, from, Math.min(from + WARMUP_BARS, to));
  }
  return sigma;
}
