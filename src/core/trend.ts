const LARGEST_T_SQUARED = 1000 ** 2;
/** t-values within a billionth of the largest tie with it, so that rounding does not choose the length. */
const TIE = (1 - 1e-9) ** 2;

/** Finds, from a given bar, the length over which a straight line has the most significant slope. */
export class TrendScanner {
  /** Of the last scan's trend. */
  tValue = NaN;
  /** By length: the square of its t-value, and the centred sum of x times y, which has the slope's sign. */
  private strengths = new Float64Array(0);
  private covariances = new Float64Array(0);

  constructor(
    private readonly close: Float64Array,
    private readonly shortest: number,
  ) {}

  /** The best length up to `longest`. */
  scan(bar: number, longest: number): number {
    if (this.strengths.length <= longest) {
      this.strengths = new Float64Array(2 * longest);
      this.covariances = new Float64Array(2 * longest);
    }
    const { close, shortest, strengths, covariances } = this;
    // Sums start afresh at each bar and measure from its close, so the millionth bar is as exact as the first.
    const origin = close[bar];
    let sumY = 0;
    let sumXY = 0;
    let sumYY = 0;
    let largest = 0;
    for (let x = 1; x <= longest; x++) {
      const y = close[bar + x] - origin;
      sumY += y;
      sumXY += x * y;
      sumYY += y * y;
      if (x < shortest) continue;
      const covariance = sumXY - sumY * x * 0.5;
      const explained = covariance * covariance;
      const residual = ((sumYY * (x + 1) - sumY * sumY) * x * (x + 2)) / 12 - explained;
      const strength = explained === 0 ? 0 : Math.min(Math.abs((explained * (x - 1)) / residual), LARGEST_T_SQUARED);
      strengths[x] = strength;
      covariances[x] = covariance;
      if (strength > largest) largest = strength;
    }
    let length = shortest;
    while (strengths[length] < largest * TIE) length++;
    this.tValue = Math.sign(covariances[length]) * Math.sqrt(strengths[length]);
    return length;
  }
}

/** The least-squares line through `prices`, as its values at the first and the last of them. */
export function fitLine(prices: Float64Array): [number, number] {
  const middle = (prices.length - 1) / 2;
  const mean = prices.reduce((sum, price) => sum + price, 0) / prices.length;
  const covariance = prices.reduce((sum, price, x) => sum + (x - middle) * (price - mean), 0);
  const slope = (12 * covariance) / (prices.length ** 3 - prices.length);
  return [mean - slope * middle, mean + slope * middle];
}
