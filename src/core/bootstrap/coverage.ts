/** How many drawn labels cover each bar. A Fenwick tree over the steps, so that a long label costs no more than a short one. */
export class Coverage {
  private readonly steps: Int32Array;
  private readonly tree: Int32Array;

  constructor(bars: number) {
    this.steps = new Int32Array(bars + 1);
    this.tree = new Int32Array(bars + 1);
  }

  /** A label covers the `span` bars after its own. */
  add(bar: number, span: number): void {
    this.step(bar + 1, 1);
    this.step(bar + span + 1, -1);
  }

  at(bar: number): number {
    let count = 0;
    for (let node = bar; node > 0; node &= node - 1) count += this.tree[node];
    return count;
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

  private step(bar: number, change: number): void {
    this.steps[bar] += change;
    for (let node = bar; node < this.tree.length; node += node & -node) this.tree[node] += change;
  }
}

/** The mean uniqueness of the labels of the bars in `drawn`, among themselves. A bar may be there more than once. */
export function meanUniqueness(span: Int32Array, drawn: Int32Array): number {
  const coverage = new Coverage(span.length);
  for (const bar of drawn) coverage.add(bar, span[bar]);
  const sums = coverage.sumShares(0, new Float64Array(span.length));
  let sum = 0;
  for (const bar of drawn) sum += (sums[bar + span[bar]] - sums[bar]) / (span[bar] || 1);
  return sum / drawn.length;
}
