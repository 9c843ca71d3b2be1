const LARGEST_STRENGTH = 1000 ** 2;
/** t-values within a billionth of the largest tie with it, so that rounding does not choose the length. */
const TIE = (1 - 1e-9) ** 2;
/** A bar's best trend is rarely weaker than this share of its neighbour's. */
const LIKELY_SHARE = 0.8;

/** Finds, from a given bar, the length over which a straight line has the most significant slope. Strength is t squared. */
export class TrendScanner {
  /** Of the last scan's trend. */
  tValue = 0;
  /** In pairs, by length: what turns a surprise into variance, and a covariance into the variance that a line explains. */
  private factors = new Float64Array(0);
  /** Each trend that beat all shorter ones: its strength, and its length with the sign of its slope. */
  private strengths = new Float64Array(0);
  private signedLengths = new Int32Array(0);

  constructor(
    private readonly close: Float64Array,
    private readonly shortest: number,
  ) {}

  /** The best length up to `longest`. */
  scan(bar: number, longest: number): number {
    if (this.strengths.length <= longest) this.reserve(2 * longest);
    const { strengths, signedLengths } = this;
    // Starting from a likely floor saves a division for most lengths. Where the guess fails, start from 0.
    const floor = LIKELY_SHARE * this.tValue * this.tValue;
    let best = this.findRecords(bar, longest, floor) - 1;
    if (floor > 0 && (best < 0 || strengths[best] * TIE <= floor)) best = this.findRecords(bar, longest, 0) - 1;
    if (best < 0) {
      this.tValue = 0;
      return this.shortest;
    }
    const tie = strengths[best] * TIE;
    while (best > 0 && strengths[best - 1] >= tie) best--;
    this.tValue = Math.sign(signedLengths[best]) * Math.sqrt(strengths[best]);
    return Math.abs(signedLengths[best]);
  }

  /** Running sums after Welford. They start afresh at each bar, so the millionth is as exact as the first. */
  private findRecords(bar: number, longest: number, floor: number): number {
    const { close, shortest, factors, strengths, signedLengths } = this;
    const origin = close[bar];
    let records = 0;
    // V8 holds these two as plain floats only if it can see that they start as such.
    let x = 0 * origin;
    let record = x + floor;
    let sum = 0;
    let covariance = 0;
    let variance = 0;
    for (let length = 1; length <= longest; length++) {
      const freedom = x++;
      const y = close[(bar + length) | 0] - origin;
      const surprise = x * y - sum;
      sum += y;
      covariance += surprise;
      variance += surprise * surprise * factors[length << 1];
      const explained = covariance * covariance * factors[(length << 1) | 1];
      if (explained * (freedom + record) > record * variance && length >= shortest) {
        record = Math.min(Math.abs((explained * freedom) / (variance - explained)), LARGEST_STRENGTH);
        strengths[records] = record;
        signedLengths[records++] = covariance > 0 ? length : -length;
      }
    }
    return records;
  }

  private reserve(length: number): void {
    this.factors = new Float64Array(2 * length);
    for (let x = 1; x < length; x++) this.factors.set([1 / (x * (x + 1)), 3 / (x * (x + 1) * (x + 2))], 2 * x);
    this.strengths = new Float64Array(length);
    this.signedLengths = new Int32Array(length);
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
