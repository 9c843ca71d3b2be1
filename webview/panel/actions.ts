import { ask } from '../shell/host';
import type { Panel } from './panel';

/** A button in the header. */
export interface Action {
  title: string;
  help: string;
  /** Shown beside the progress bar, if it takes a while. */
  doing: string;
  run(panel: Panel): Promise<unknown>;
}

/** From left to right. The last is the main one. */
export const ACTIONS: Action[] = [
  {
    title: 'Copy Python',
    help: 'Save the labels, and copy code that loads them with their weights and a purged splitter.',
    doing: 'Writing Python',
    run: ({ settings }) => ask('handOff', { what: 'python', settings }),
  },
  {
    title: 'Create notebook',
    help: 'Save the labels, and write a notebook that trains a model on them.',
    doing: 'Writing the notebook',
    run: ({ settings }) => ask('handOff', { what: 'notebook', settings }),
  },
  {
    title: 'Save as…',
    help: 'Save the labels under another name, or as Parquet.',
    doing: 'Saving',
    run: ({ settings }) => ask('saveLabels', { ...settings, elsewhere: true }),
  },
  {
    title: 'Save labels',
    help: 'Write the labelled file and its recipe. The source is never changed.',
    doing: 'Saving',
    run: ({ settings }) => ask('saveLabels', settings),
  },
];
