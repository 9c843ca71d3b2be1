import { InputError } from '../input-error';
import { counted, formatCount } from '../wording';
import { type CvOptions, MOST_SPLITS } from './cv-options';

/** Where each fold begins among `times` distinct times, and where the last ends: as TimeSeriesSplit and KFold cut. */
export function foldEdges(times: number, { scheme, folds }: CvOptions): number[] {
  const parts = scheme === 'walk-forward' ? folds + 1 : folds;
  if (times < parts) {
    throw new InputError(
      `Too few labels for ${folds} folds: they fall on ${counted(times, 'timestamp')}, and ${scheme} needs ${parts}.`,
      'folds',
    );
  }
  const size = Math.floor(times / parts);
  return Array.from({ length: folds + 1 }, (_, fold) =>
    scheme === 'walk-forward' ? times - (folds - fold) * size : fold * size + Math.min(fold, times % parts),
  );
}

/** For each split, the folds that it tests on. */
export function testFoldsOf({ scheme, folds, testGroups }: CvOptions): number[][] {
  const size = scheme === 'combinatorial' ? testGroups : 1;
  if (size >= folds) {
    throw new InputError(`Testing on ${size} of ${folds} folds leaves none to train on.`, 'testGroups');
  }
  const splits: number[][] = [];
  const extend = (chosen: number[], from: number) => {
    if (chosen.length < size) {
      for (let fold = from; fold <= folds - size + chosen.length; fold++) extend([...chosen, fold], fold + 1);
    } else if (splits.push(chosen) > MOST_SPLITS) {
      throw new InputError(
        `${size} test groups of ${folds} folds make more than ${formatCount(MOST_SPLITS)} splits. Take fewer of either.`,
        'testGroups',
      );
    }
  };
  extend([], 0);
  return splits;
}

/** For each split, the backtest path that each of its test folds lies on: the first that still lacks that fold. */
export function pathsOfSplits(testFolds: number[][], folds: number): number[][] {
  const taken = new Array<number>(folds).fill(0);
  return testFolds.map((tested) => tested.map((fold) => taken[fold]++));
}

/** Each path passes through every fold once: `paths[path][fold]` is the split whose predictions it takes there. */
export function backtestPaths(testFolds: number[][], folds: number): number[][] {
  const testers = Array.from({ length: folds }, (): number[] => []);
  testFolds.forEach((tested, split) => tested.forEach((fold) => testers[fold].push(split)));
  return testers[0].map((_, path) => testers.map((splits) => splits[path]));
}
