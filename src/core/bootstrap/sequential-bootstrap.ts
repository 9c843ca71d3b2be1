import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { firstWhere } from '../bars';
import { Coverage } from './coverage';

/** Going over this many bars costs about what one refused proposal does. */
const BARS_PER_REFUSAL = 64;

/** Numbers from 0 up to 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return () => uniformFloat64(generator);
}

/**
 * Draws from the labels of the bars in `pool`, each with a probability in proportion to the uniqueness that it would
 * have among those drawn so far.
 *
 * That uniqueness is a mean of 1 / (coverage + 1) over the label's bars, and coverage only grows. So a label and one of
 * its bars are proposed by their shares at some earlier moment, and accepted by how much of that bar's share is left.
 * This is rejection sampling, and exact however stale the shares are; they are renewed once refusals have cost as much.
 */
export function sequentialBootstrap(span: Int32Array, pool: Int32Array, draws: number, random: Random): Int32Array {
  const coverage = new Coverage(span.length);
  const barShares = new Float64Array(span.length);
  const labelShares = new Float64Array(pool.length);
  const drawn = new Int32Array(draws);
  for (let count = 0; count < draws;) {
    coverage.sumShares(1, barShares);
    const whole = sumUniqueness(span, pool, barShares, labelShares);
    for (let refusals = 0; count < draws && refusals * BARS_PER_REFUSAL < span.length;) {
      const bar = pool[firstAbove(labelShares, random() * whole, 0, pool.length - 1)];
      const last = bar + span[bar];
      const point = barShares[bar] + random() * (barShares[last] - barShares[bar]);
      const covered = firstAbove(barShares, point, bar + 1, last);
      const staleShare = barShares[covered] - barShares[covered - 1];
      if (random() * staleShare * (coverage.at(covered) + 1) < 1) {
        coverage.add(bar, span[bar]);
        drawn[count++] = bar;
      } else {
        refusals++;
      }
    }
  }
  return drawn;
}

/** Every label as likely as any other, to compare with. */
export function ordinaryBootstrap(pool: Int32Array, draws: number, random: Random): Int32Array {
  return new Int32Array(draws).map(() => pool[Math.floor(random() * pool.length)]);
}

function sumUniqueness(span: Int32Array, pool: Int32Array, barShares: Float64Array, into: Float64Array): number {
  let sum = 0;
  for (let label = 0; label < pool.length; label++) {
    const bar = pool[label];
    into[label] = sum += (barShares[bar + span[bar]] - barShares[bar]) / span[bar];
  }
  return sum;
}

/** The first of `sums[first..last]` above `point`, or `last`. */
function firstAbove(sums: Float64Array, point: number, first: number, last: number): number {
  return firstWhere(first, last, (index) => sums[index] > point);
}
