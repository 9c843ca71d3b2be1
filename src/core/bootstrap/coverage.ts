/** How many drawn labels cover each bar, kept as the steps from one bar to the next. */
class Steps {
  protected readonly steps: Int32Array;

  constructor(bars: number) {
    this.steps = new Int32Array(bars + 1);
  }

  /** A label covers the `span` bars after its own. */
  add(bar: number, span: number): void {
    this.step(bar + 1, 1);
    this.step(bar + span + 1, -1);
  }

  /** Fills `sums` with the running total of 1 / (coverage + `extra`), over the bars where that is a number. */
  sumShares(extra: number, sums: Float64Array): Float64Array {
    const { steps } = this;
    for (let bar = 0, labels = extra, sum = 0; bar < sums.length; bar++) {
      labels += steps[bar];
      if (labels > 0) sum += 1 / labels;
      sums[bar] = sum;
    }
    return sums;
  }

  protected step(bar: number, change: number): void {
    this.steps[bar] += change;
  }
}

/** With a Fenwick tree over the steps, to tell one bar's coverage between draws. A long label costs no more than a short one. */
export class Coverage extends Steps {
  private readonly tree = new Int32Array(this.steps.length);

  at(bar: number): number {
    let count = 0;
    for (let node = bar; node > 0; node &= node - 1) count += this.tree[node];
    return count;
  }

  protected override step(bar: number, change: number): void {
    super.step(bar, change);
    for (let node = bar; node < this.tree.length; node += node & -node) this.tree[node] += change;
  }
}

/** The mean uniqueness of the labels of the bars in `drawn`, among themselves. A bar may be there more than once. */
export function meanUniqueness(span: Int32Array, drawn: Int32Array): number {
  const coverage = new Steps(span.length);
  for (let at = 0; at < drawn.length; at++) coverage.add(drawn[at], span[drawn[at]]);
  const sums = coverage.sumShares(0, new Float64Array(span.length));
  let sum = 0;
  for (let at = 0; at < drawn.length; at++) {
    const bar = drawn[at];
    sum += (sums[bar + span[bar]] - sums[bar]) / (span[bar] || 1);
  }
  return sum / drawn.length;
}
