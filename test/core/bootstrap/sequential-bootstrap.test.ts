import { expect, it } from 'vitest';
import { meanUniqueness } from '../../../src/core/bootstrap/coverage';
import { ordinaryBootstrap, seededRandom, sequentialBootstrap } from '../../../src/core/bootstrap/sequential-bootstrap';

const poolOf = (span) => Int32Array.from(span.keys()).filter((bar) => span[bar] > 0);

/** The definition, with its matrix: each label's probability after the labels in `drawn`. */
function bruteForce(span, drawn) {
  const covers = (label, bar) => bar > label && bar <= label + span[label];
  const uniqueness = [...poolOf(span)].map((label) => {
    const shares = [...span.keys()]
      .filter((bar) => covers(label, bar))
      .map((bar) => 1 / (1 + drawn.filter((other) => covers(other, bar)).length));
    return shares.reduce((sum, share) => sum + share) / shares.length;
  });
  const whole = uniqueness.reduce((sum, each) => sum + each);
  return uniqueness.map((each) => each / whole);
}

/** How many standard deviations the chi-square of `seen` against `expected` counts lies above its mean. */
function misfit(seen, expected) {
  const chiSquare = [...expected].reduce((sum, [key, count]) => sum + ((seen.get(key) ?? 0) - count) ** 2 / count, 0);
  return (chiSquare - (expected.size - 1)) / Math.sqrt(2 * (expected.size - 1));
}

// Idle bars make the sampler put off renewing its shares, so both its fresh and its stale proposals are tried.
it.each([0, 2000])('draws whole sequences as often as brute force says, with %i idle bars', (idle) => {
  const span = Int32Array.from([5, 2, 0, 4, 0, 0, 1, 0, ...Array(idle).fill(0)]);
  const pool = poolOf(span);
  const runs = 40_000;
  let sequences = [{ drawn: [], chance: 1 }];
  for (let draw = 0; draw < 4; draw++) {
    sequences = sequences.flatMap(({ drawn, chance }) =>
      bruteForce(span.subarray(0, 8), drawn).map((next, at) => ({
        drawn: [...drawn, pool[at]],
        chance: chance * next,
      })),
    );
  }
  const expected = new Map(sequences.map(({ drawn, chance }) => [String(drawn), chance * runs]));
  const tally = (sample) => {
    const seen = new Map();
    for (let run = 0; run < runs; run++) {
      const key = String(sample());
      seen.set(key, (seen.get(key) ?? 0) + 1);
    }
    return seen;
  };
  const random = seededRandom(7);
  const sequential = tally(() => sequentialBootstrap(span, pool, 4, random));
  const ordinary = tally(() => ordinaryBootstrap(pool, 4, random));
  expect(misfit(sequential, expected)).toBeLessThan(3.5);
  expect(misfit(ordinary, expected)).toBeGreaterThan(50);
});

it('draws each label as often as brute force does, far into a sample', () => {
  const span = Int32Array.from({ length: 40 }, (_, bar) =>
    bar < 12 ? 9 : bar < 30 && bar % 4 === 0 ? 1 + (bar % 3) : 0,
  );
  const pool = poolOf(span);
  const random = seededRandom(3);
  const [seen, expected] = [new Map(), new Map()];
  for (let run = 0; run < 4000; run++) {
    const drawn = [...sequentialBootstrap(span, pool, 30, random)];
    const last = drawn.pop();
    seen.set(last, (seen.get(last) ?? 0) + 1);
    bruteForce(span, drawn).forEach((chance, at) => expected.set(pool[at], (expected.get(pool[at]) ?? 0) + chance));
  }
  expect(misfit(seen, expected)).toBeLessThan(3.5);
});

it('gives the same draws for a seed, and unrelated ones for the next', () => {
  const span = Int32Array.from({ length: 1010 }, (_, bar) => (bar < 1000 ? 10 : 0));
  const draw = (seed) => [...sequentialBootstrap(span, poolOf(span), 50, seededRandom(seed))];
  expect(draw(1)).toEqual(draw(1));
  expect(new Set([1, 2, 3, 4, 5].map((seed) => draw(seed)[0])).size).toBe(5);
});

it('draws only from its pool, and more uniquely than chance', () => {
  const span = Int32Array.from({ length: 5010 }, (_, bar) => (bar < 5000 ? 10 : 0));
  const pool = poolOf(span).subarray(1000, 4000);
  const drawn = sequentialBootstrap(span, pool, 300, seededRandom(1));
  expect(drawn.every((bar) => bar >= 1000 && bar < 4000)).toBe(true);
  expect(meanUniqueness(span, drawn)).toBeGreaterThan(
    meanUniqueness(span, ordinaryBootstrap(pool, 300, seededRandom(1))),
  );
});

it('measures uniqueness within a sample, repeats included', () => {
  const span = Int32Array.of(2, 2, 0, 0);
  expect(meanUniqueness(span, Int32Array.of(0, 1))).toBeCloseTo(0.75, 12);
  expect(meanUniqueness(span, Int32Array.of(0, 0))).toBeCloseTo(0.5, 12);
});
