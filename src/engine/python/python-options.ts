import type { OptionTable, ValuesOf } from '../../core/options/option';

export const PYTHON_OPTIONS = {
  library: {
    kind: 'choice',
    title: 'Library',
    help: 'What loads the table.',
    choices: ['pandas', 'polars'],
    default: 'pandas',
  },
  notebook: {
    kind: 'switch',
    title: 'Notebook',
    help: 'Go on to features, a model and out-of-fold predictions.',
    default: false,
  },
  model: {
    kind: 'choice',
    title: 'Model',
    help: 'What the notebook trains.',
    choices: ['xgboost', 'lightgbm'],
    default: 'xgboost',
  },
} as const satisfies OptionTable;

export type PythonOptions = ValuesOf<typeof PYTHON_OPTIONS>;
