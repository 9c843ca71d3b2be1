import { normalizeEvents } from '../labelling/events';
import type { OptionTable, OptionValue, ValuesOf } from './option';

/** What every method takes. A method's own options are in its file. */
export const SHARED_OPTIONS = {
  entry: {
    kind: 'choice',
    title: 'Entry',
    help: "Enter at the bar's close, or at the next bar's open.",
    choices: ['close', 'next-open'],
    default: 'close',
  },
  encoding: {
    kind: 'choice',
    title: 'Encoding',
    help: 'Write down, flat and up as -1, 0, 1 (signed), or as 0, 2, 1 (classes), which XGBoost takes as is.',
    choices: ['signed', 'classes'],
    default: 'signed',
  },
  logReturns: {
    kind: 'switch',
    title: 'Log returns',
    help: 'Write returns as ln(exit / entry).',
    default: false,
  },
  atrPeriod: {
    kind: 'integer',
    title: 'ATR period',
    help: "The period of Wilder's average true range, for distances in atr.",
    min: 1,
    max: 100_000,
    default: 14,
  },
  atrColumn: {
    kind: 'column',
    title: 'ATR column',
    help: 'Take the ATR from this column of the file.',
  },
  sigmaSpan: {
    kind: 'integer',
    title: 'Sigma span',
    help: 'The span of the weighted deviation of returns, for distances in sigma.',
    min: 2,
    max: 100_000,
    default: 100,
  },
  events: {
    kind: 'rule',
    title: 'Events',
    help: 'Which bars get a label.',
    examples: ['all', 'every:10', 'non-overlapping', 'cusum:2atr', 'column:signal'],
    default: 'all',
    normalize: normalizeEvents,
  },
  weight: {
    kind: 'choice',
    title: 'Weight',
    help: 'Weigh a label by its uniqueness, or by the share of the return that is its own.',
    choices: ['uniqueness', 'return'],
    default: 'uniqueness',
  },
  timeDecay: {
    kind: 'number',
    title: 'Time decay',
    help: 'The factor on the oldest weight, rising to 1 on the newest. Below 0: the oldest share gets no weight.',
    min: -0.999,
    max: 1,
    default: 1,
  },
  classWeights: {
    kind: 'switch',
    title: 'Class weights',
    help: 'Weigh rare classes up, by a square root and at most threefold.',
    default: false,
  },
} as const satisfies OptionTable;

/** Every option that the method takes, checked, and no other. */
export type LabelOptions = ValuesOf<typeof SHARED_OPTIONS> & {
  method: string;
  horizon: string;
  [methodOption: string]: OptionValue | undefined;
};
