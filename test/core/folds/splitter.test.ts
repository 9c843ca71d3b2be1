import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CV_OPTIONS } from '../../../src/core/folds/cv-options';
import { Splitter } from '../../../src/core/folds/splitter';
import { endTimes, timelineOf } from '../../../src/core/folds/timeline';
import { checkValues } from '../../../src/core/options/option';
import { barsOf } from '../../support/bars';

/** One symbol with a bar at each of the times 0, 1, 2, ... A span of 0 is a bar without a label. */
function splitterOf(spans, options) {
  const padded = [...spans, ...Array(Math.max(...spans)).fill(0)];
  const bars = barsOf(padded.map((_, time) => ({ time, close: 1 })));
  return new Splitter(timelineOf(bars, endTimes(bars, Int32Array.from(padded))), checkValues(CV_OPTIONS, options));
}

const LETTERS = { train: '=', test: 'T', purged: 'p', gap: 'g', embargo: 'e', later: '.' };
const draw = ({ runs }) => runs.map(({ role, from, to }) => LETTERS[role].repeat(to - from)).join('');
const drawAll = (spans, options) => [...splitterOf(spans, options).splits()].map(draw);
const times = (count, span) => Array(count).fill(span);

describe('schemes', () => {
  it('walks forward, with the remainder in the first training side as TimeSeriesSplit has it', () => {
    expect(drawAll(times(14, 2), { folds: 3 })).toEqual(['===ppTTT......', '======ppTTT...', '=========ppTTT']);
  });

  it('purges K-fold on both sides, with the remainder in the first folds as KFold has it', () => {
    expect(drawAll(times(14, 2), { scheme: 'purged-kfold', folds: 3 })).toEqual([
      'TTTTTpp=======',
      '===ppTTTTTpp==',
      '========ppTTTT',
    ]);
  });

  it('tests on every combination, and joins them into paths that use each prediction once', () => {
    const splitter = splitterOf(times(60, 1), { scheme: 'combinatorial', folds: 6, testGroups: 2 });
    const tested = [...splitter.splits()].map(({ testFolds }) => testFolds);
    expect(new Set(tested.map(String)).size).toBe(15);
    const paths = splitter.paths();
    expect(paths).toHaveLength(5);
    expect(paths[0]).toEqual([0, 0, 1, 2, 3, 4]);
    const used = paths.flatMap((path) => path.map((split, fold) => `${split} ${fold}`));
    expect(used.sort()).toEqual(tested.flatMap((folds, split) => folds.map((fold) => `${split} ${fold}`)).sort());
  });
});

describe('mistakes of published versions', () => {
  const middle = (spans, options = {}) => drawAll(spans, { scheme: 'purged-kfold', folds: 3, ...options })[1];

  it("purges from the first test label's start, not from its end", () => {
    // Label 3 ends at 4, when the test fold starts and well before the first test label ends.
    expect(middle([1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1])).toBe('===pTTTTp===');
  });

  it("purges up to the latest test label's end, not up to the last one's", () => {
    expect(middle([1, 1, 1, 1, 6, 1, 1, 1, 1, 1, 1, 1])).toBe('===pTTTTppp=');
  });

  it('keeps what lies between two test blocks', () => {
    expect(drawAll(times(15, 1), { scheme: 'combinatorial', folds: 3 })[1]).toBe('TTTTTp===pTTTTT');
  });

  it('never shortens the test side', () => {
    const splits = drawAll(times(30, 4), { scheme: 'purged-kfold', folds: 3, embargo: 2 });
    expect(splits.map((split) => [split.indexOf('T'), split.lastIndexOf('T')])).toEqual([
      [0, 9],
      [10, 19],
      [20, 29],
    ]);
  });

  it('purges each label by its own end: a short one stays though an older one goes', () => {
    expect(middle([1, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1])).toBe('=p=pTTTTp===');
  });

  it("starts the embargo where the test labels end, not where the fold's last row is", () => {
    expect(middle(times(18, 2), { embargo: 3 })).toBe('====ppTTTTTTppeee=');
  });

  it('counts the embargo in bars, not in labels', () => {
    const everyThird = times(9, [1, 0, 0]).flat();
    expect(middle(everyThird, { embargo: 4 })).toBe('===TTTe==');
  });
});

describe('a fixed gap', () => {
  it.each([
    [undefined, 4],
    [1, 3],
    [4, 0],
  ])('of %s misses %i labels of 4 bars, which are purged all the same', (gap, missed) => {
    const split = splitterOf(times(30, 4), { folds: 2, gap }).split(0);
    expect([draw(split), split.missedByGap]).toEqual(['======ppppTTTTTTTTTT..........', missed]);
  });

  it('is left whole where it is longer than the labels', () => {
    expect(drawAll(times(18, 1), { scheme: 'purged-kfold', folds: 3, gap: 3 })[1]).toBe('===ggpTTTTTTpgg===');
  });
});

describe('bad input', () => {
  it.each([
    [times(5, 1), { folds: 5 }, /Too few labels for 5 folds: they fall on 5 timestamps, and walk-forward needs 6/],
    [times(12, 6), { folds: 2 }, /split 1 has none left to train on. Shorten the horizon/],
    [times(12, 1), { scheme: 'purged-kfold', embargo: 50 }, /Shorten the embargo/],
    [times(12, 1), { gap: 50 }, /Shorten the gap/],
    [times(12, 1), { scheme: 'combinatorial', folds: 3, testGroups: 3 }, /3 of 3 folds leaves none to train on/],
    [times(12, 1), { scheme: 'combinatorial', folds: 1000, testGroups: 500 }, /more than 1,000 splits/],
  ])('is refused with its cause: %#', (spans, options, message) => {
    expect(() => drawAll(spans, options)).toThrow(message);
  });
});

it('agrees with the definition on symbols that keep different hours', () => {
  const bar = fc.record({ step: fc.integer({ min: 0, max: 3 }), span: fc.integer({ min: 0, max: 5 }) });
  const options = fc.record({
    scheme: fc.constantFrom(...CV_OPTIONS.scheme.choices),
    folds: fc.integer({ min: 3, max: 5 }),
    testGroups: fc.constant(2),
    embargo: fc.nat(3),
    gap: fc.nat(3),
  });
  const symbols = fc.array(fc.array(bar, { minLength: 150, maxLength: 200 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(symbols, options, (lists, cv) => {
      const bars = barsOf(
        ...lists.map((list) => {
          let time = 0;
          return list.map(({ step }) => ({ time: (time += step), close: 1 }));
        }),
      );
      const spans = lists.flatMap((list) => list.map(({ span }, at) => (at + span < list.length ? span : 0)));
      const timeline = timelineOf(bars, endTimes(bars, Int32Array.from(spans)));
      const clock = [...new Set(bars.time)].sort((a, b) => a - b);
      const labels = [...timeline.bar].map((at) => [at, at + spans[at]].map((each) => clock.indexOf(bars.time[each])));
      const splitter = new Splitter(timeline, cv);
      for (const split of splitter.splits()) {
        const roles = draw(split);
        const blocks = [...roles.matchAll(/T+/g)].map(({ index, 0: run }) => {
          const tested = labels.slice(index, index + run.length);
          expect(labels[index - 1]?.[0]).not.toBe(tested[0][0]);
          return { first: tested[0][0], last: tested.at(-1)[0], latest: Math.max(...tested.map(([, end]) => end)) };
        });
        let missed = 0;
        const expected = labels.map(([start, end]) => {
          if (blocks.some(({ first, last }) => start >= first && start <= last)) return 'T';
          if (cv.scheme === 'walk-forward' && start > blocks[0].last) return '.';
          const inGap = blocks.some(({ first, last }) => start >= first - cv.gap && start <= last + cv.gap);
          const meets = blocks.some(({ first, latest }) => end >= first && start <= latest);
          missed += +(meets && !inGap);
          if (meets || inGap) return meets ? 'p' : 'g';
          return blocks.some(({ latest }) => start > latest && start <= latest + cv.embargo) ? 'e' : '=';
        });
        expect([roles, split.missedByGap]).toEqual([expected.join(''), missed]);
      }
    }),
    { numRuns: 60 },
  );
});
