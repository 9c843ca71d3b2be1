import { MOST_SPLITS } from '../folds/cv-options';
import type { OptionTable, ValuesOf } from '../options/option';

/** Over all samples together. */
export const MOST_DRAWS = 20_000_000;

export const BOOTSTRAP_OPTIONS = {
  draws: {
    kind: 'integer',
    title: 'Draws',
    help: 'How many labels a sample has. By default as many as there are to draw from.',
    min: 1,
    max: MOST_DRAWS,
  },
  samples: {
    kind: 'integer',
    title: 'Samples',
    help: 'How many independent samples to draw, such as one for each tree of a forest.',
    min: 1,
    max: 10_000,
    default: 1,
  },
  seed: {
    kind: 'integer',
    title: 'Seed',
    help: 'The same seed gives the same draws.',
    min: 0,
    max: 2 ** 32 - 1,
    default: 1,
  },
  split: {
    kind: 'integer',
    title: 'Split',
    help: 'Draw only from the training side of this split, counted from 1.',
    min: 1,
    max: MOST_SPLITS,
  },
} as const satisfies OptionTable;

export type BootstrapOptions = ValuesOf<typeof BOOTSTRAP_OPTIONS>;
