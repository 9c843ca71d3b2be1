import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveOptions } from '../../src/core/options/label-options';
import { summarize } from '../../src/core/summary';
import { barsOf, randomWalk } from '../support/bars';
import { label, labellerOf, pluck } from './label';

const eventsIn = (rows) => rows.flatMap(({ outcome }, bar) => (outcome === 'skipped' ? [] : [bar]));
const weightsOf = async (bars, options) =>
  pluck(await label(bars, options), 'weight').filter((weight) => weight !== undefined);
const near = (values) => values.map((value) => expect.closeTo(value, 12));
const rising = (count) => Array.from({ length: count }, (_, bar) => 100 + bar);
const direction = { method: 'direction' };

describe('events', () => {
  test('every N counts within each series', async () => {
    expect(eventsIn(await label(barsOf(rising(5), rising(4)), { ...direction, events: 'every:3' }))).toEqual([
      0, 3, 5, 8,
    ]);
  });

  test('a column marks events by anything but 0 or empty', async () => {
    const rows = await label(barsOf(rising(5)), { ...direction, events: 'column:go' }, { go: [0, -1, NaN, 0.5, 0] });
    expect(eventsIn(rows)).toEqual([1, 3]);
  });

  test('non-overlapping events start where the last label ended, and are each unique', async () => {
    const options = { takeProfit: '2pt', stopLoss: '2pt', horizon: 3, events: 'non-overlapping' };
    const rows = await label(barsOf([100, 103, 103, 103, 103, 104, 101, 101]), options);
    expect(eventsIn(rows)).toEqual([0, 1, 4, 6, 7]);
    expect(pluck(rows, 'weight').filter(Boolean)).toEqual([1, 1, 1]);
  });

  test('CUSUM adds up small moves, and resets the side that fired', async () => {
    const rows = await label(barsOf([100, 100.6, 101.2, 101.8, 100.5, 100.4, 101.7]), {
      ...direction,
      events: 'cusum:1%',
    });
    expect(eventsIn(rows)).toEqual([2, 4, 6]);
  });

  test('CUSUM waits for its ATR', async () => {
    const rows = await label(barsOf([100, 150, 200, 300, 310]), { ...direction, events: 'cusum:0.5atr', atrPeriod: 3 });
    expect(eventsIn(rows)).toEqual([3]);
  });
});

describe('weights', () => {
  test('uniqueness is the mean of 1 / concurrency over the bars after the entry', async () => {
    expect(await weightsOf(barsOf(rising(5)), { ...direction, horizon: 2 })).toEqual(near([0.75, 0.5, 0.75]));
  });

  test('return attribution is scaled to a mean of 1', async () => {
    expect(await weightsOf(barsOf([1, 2, 16, 16]), { ...direction, weight: 'return' })).toEqual(near([0.75, 2.25, 0]));
  });

  test('time decay runs from C to 1, or drops the oldest share', async () => {
    expect(await weightsOf(barsOf(rising(5)), { ...direction, timeDecay: 0.5 })).toEqual(near([0.625, 0.75, 0.875, 1]));
    expect(await weightsOf(barsOf(rising(5)), { ...direction, timeDecay: -0.5 })).toEqual(near([0, 0, 0.5, 1]));
  });

  test('time decay goes by time, not symbol after symbol', async () => {
    expect(await weightsOf(barsOf(rising(3), rising(3)), { ...direction, timeDecay: 0 })).toEqual(
      near([0.25, 0.75, 0.5, 1]),
    );
  });

  test('class weights are dampened and capped', async () => {
    const few = await weightsOf(barsOf([...rising(4), 1]), { ...direction, classWeights: true });
    expect(few).toEqual(near([...Array(3).fill(Math.sqrt(4 / 6)), Math.sqrt(2)]));
    expect((await weightsOf(barsOf([...rising(100), 1]), { ...direction, classWeights: true })).at(-1)).toBe(3);
  });

  test('uniqueness agrees with counting, across chunks and series', async () => {
    const bars = barsOf([...randomWalk(20_000)], [...randomWalk(25_000, { seed: 2 })]);
    const labeller = labellerOf(bars);
    const events = fc.constantFrom('all', 'every:40', 'cusum:1%');
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1, max: 6000 }),
        fc.integer({ min: 1, max: 9 }),
        events,
        async (horizon, width, events) => {
          const options = resolveOptions({ horizon, events, takeProfit: `${width}atr`, stopLoss: `${width}atr` });
          const labels = await labeller.label(options);
          const covering = new Int32Array(labels.span.length);
          labels.span.forEach((span, bar) => {
            for (let step = 1; step <= span; step++) covering[bar + step]++;
          });
          const errors = labels.uniqueness.map((uniqueness, bar) => {
            const covered = covering.subarray(bar + 1, bar + 1 + labels.span[bar]);
            return Math.abs(uniqueness - covered.reduce((sum, count) => sum + 1 / count / covered.length, 0));
          });
          expect(errors.every((error) => error < 1e-11)).toBe(true);
        },
      ),
      { numRuns: 8 },
    );
  });
});

test('the summary counts classes and reasons, and states the gap', async () => {
  const options = resolveOptions({ ...direction, horizon: '2d' });
  const labels = await labellerOf(barsOf([1, 2, 3, 4, 1, 1])).label(options);
  expect(summarize(labels, options, 7)).toMatchObject({
    labelled: 4,
    outcomes: { missing: 1, incomplete: 2, up: 2, down: 2 },
    classes: [
      { name: 'up', count: 2, weight: 1 },
      { name: 'down', count: 2, weight: 1 },
    ],
    entropy: 1,
    effectiveSampleSize: 2.5,
    lookAhead: 2,
  });
});
