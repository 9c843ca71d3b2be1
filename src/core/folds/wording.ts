import { total } from '../statistics';
import { counted, formatCount } from '../wording';
import type { CvOptions } from './cv-options';
import type { SplitFigures } from './splitter';

/** Such as "10 combinatorial splits, 4 backtest paths". */
export function describeScheme({ scheme, folds, testGroups }: CvOptions, splits: number): string {
  const paths = scheme === 'combinatorial' ? `, ${counted((splits * testGroups) / folds, 'backtest path')}` : '';
  return counted(splits, `${scheme} split`) + paths;
}

/** A header, and a row for each split. `periods` are those of the folds, in words. */
export function splitRows({ scheme }: CvOptions, splits: SplitFigures[], periods: string[]): string[][] {
  const roles = (['train', 'purged', 'gap', 'embargo', 'test'] as const).filter(
    (role) => role === 'purged' || splits.some(({ counts }) => counts[role] > 0),
  );
  const combinatorial = scheme === 'combinatorial';
  const numbered = (places: number[]) => places.map((place) => place + 1).join(', ');
  return [
    ['split', ...roles, ...(combinatorial ? ['test folds', 'on paths'] : ['test period'])],
    ...splits.map(({ testFolds, paths, counts }, index) => [
      String(index + 1),
      ...roles.map((role) => formatCount(counts[role])),
      ...(combinatorial ? [numbered(testFolds), numbered(paths)] : [periods[index]]),
    ]),
  ];
}

/** What a splitter that only leaves `gap` bars would let through, at the same test periods. */
export function describeGap(gap: number, splits: SplitFigures[]): string {
  const missed = splits.map(({ missedByGap }) => missedByGap);
  const subject = gap === 0 ? 'With no gap and no purging' : `With a gap of ${counted(gap, 'bar')} and no purging`;
  if (total(missed) === 0) return `${subject}, no training label would overlap a test period in this file.`;
  const leaky = formatCount(missed.filter((count) => count > 0).length);
  return (
    `${subject}, ${counted(total(missed), 'training label')} would overlap a test period, ` +
    `in ${leaky} of ${counted(splits.length, 'split')}. These folds purge them.`
  );
}
