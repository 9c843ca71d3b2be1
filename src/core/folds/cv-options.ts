import type { OptionTable, ValuesOf } from '../options/option';

export const MOST_SPLITS = 1000;

/** How to split labels for cross-validation: a recipe's `cv`. */
export const CV_OPTIONS = {
  scheme: {
    kind: 'choice',
    title: 'Scheme',
    help: 'Train on the past alone, on both sides of each test fold, or around every combination of test folds.',
    choices: ['walk-forward', 'purged-kfold', 'combinatorial'],
    default: 'walk-forward',
  },
  folds: {
    kind: 'integer',
    title: 'Folds',
    help: 'How many test periods to cut the labels into.',
    min: 2,
    max: MOST_SPLITS,
    default: 5,
  },
  testGroups: {
    kind: 'integer',
    title: 'Test groups',
    help: 'How many folds each combinatorial split tests on.',
    min: 1,
    max: MOST_SPLITS - 1,
    default: 2,
  },
  embargo: {
    kind: 'integer',
    title: 'Embargo',
    help: 'How many more bars to leave out of training after the last test label has ended.',
    min: 0,
    max: 100_000_000,
    default: 0,
  },
  gap: {
    kind: 'integer',
    title: 'Gap',
    help: "A fixed gap in bars, as TimeSeriesSplit's. Labels that it lets reach the test period are counted, and purged.",
    min: 0,
    max: 100_000_000,
  },
} as const satisfies OptionTable;

export type CvOptions = ValuesOf<typeof CV_OPTIONS>;
