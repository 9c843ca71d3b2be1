/** Standard errors either side of an estimate that hold 95% of a normal distribution. */
const Z = 1.959963984540054;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for a share seen in `size` independent trials. */
export function shareInterval(share: number, size: number): Interval {
  const pull = Z ** 2 / size;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = (Z * Math.sqrt((share * (1 - share) + pull / 4) / size)) / (1 + pull);
  return [Math.max(centre - margin, 0), Math.min(centre + margin, 1)];
}

/** The 95% interval for a mean of `size` independent values. */
export function meanInterval(mean: number, deviation: number, size: number): Interval {
  const margin = (Z * deviation) / Math.sqrt(size);
  return [mean - margin, mean + margin];
}

/** A mean and a deviation, taken a value at a time (Welford). */
export class Moments {
  count = 0;
  mean = 0;
  private squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
  }

  /** Of the sample; 0 for a single value. */
  get deviation(): number {
    return this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : 0;
  }
}
