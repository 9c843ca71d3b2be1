import { BARRIER_OPTIONS } from '../barriers/barrier-options';
import { normalizeSide } from '../labelling/sides';
import { normalizeThreshold } from '../options/distance';
import type { OptionTable, ValuesOf } from '../options/option';
import { SHARED_OPTIONS } from '../options/shared-options';
import { ENCODING_NAMES } from './encodings';

const probability = (of: string) =>
  ({ kind: 'column', title: `P(${of})`, help: `The column with the probability of ${of}.` }) as const;

/** How to read the calls. What is left unset is settled from the file, or asked. */
export const PREDICTION_OPTIONS = {
  minProbability: {
    kind: 'number',
    title: 'Min. probability',
    help: 'Trade wherever the likelier side, or act, has at least this probability. By default the likeliest class is the call.',
    min: 0,
    max: 1,
  },
  predictionColumn: { kind: 'column', title: 'Prediction', help: 'The column of predicted classes or returns.' },
  pDown: probability('down'),
  pFlat: probability('flat'),
  pUp: probability('up'),
  pAct: probability('act'),
  labelColumn: { kind: 'column', title: 'Label', help: 'The column of true labels.' },
  encoding: {
    kind: 'choice',
    title: 'Encoding',
    help: 'Down, flat and up are -1, 0, 1 (signed), 0, 2, 1 (classes), 0, 1, 2 (ordered), or the signs of returns.',
    choices: ENCODING_NAMES,
  },
  side: {
    kind: 'rule',
    title: 'Side',
    help: 'The primary signal, where the predictions say whether to act on it. By default the column label_side.',
    examples: ['column:signal', 'sma:10,50'],
    normalize: normalizeSide,
  },
} as const satisfies OptionTable;

const { horizon, takeProfit, stopLoss, touch } = BARRIER_OPTIONS;
const { entry, atrPeriod, atrColumn, sigmaSpan } = SHARED_OPTIONS;

/** How to trade the calls. Where the labels' recipe is known, its values stand in for these defaults. */
export const TRADE_OPTIONS = {
  takeProfit,
  stopLoss,
  horizon: { ...horizon, help: 'The longest that a trade is held, in bars or as a duration.' },
  cost: {
    kind: 'distance',
    title: 'Cost',
    help: 'What a round trip costs, in fees and slippage.',
    examples: ['0.1%', '0.25pt'],
    default: '0%',
    common: true,
    normalize: normalizeThreshold,
  },
  entry,
  touch,
  atrPeriod,
  atrColumn,
  sigmaSpan,
} as const satisfies OptionTable;

export type PredictionOptions = ValuesOf<typeof PREDICTION_OPTIONS>;
export type TradeOptions = ValuesOf<typeof TRADE_OPTIONS>;
