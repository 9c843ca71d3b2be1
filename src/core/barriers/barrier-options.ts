import { normalizeBarrier } from '../options/distance';
import { horizonOption } from '../options/horizon';
import type { OptionTable, ValuesOf } from '../options/option';

const barrier = {
  kind: 'distance',
  examples: ['1%', '2atr', '2sigma', '0.25pt', 'none'],
  default: '2atr',
  common: true,
  normalize: normalizeBarrier,
} as const;

export const BARRIER_OPTIONS = {
  horizon: horizonOption(20),
  takeProfit: { ...barrier, title: 'Take-profit', help: 'The gain at which the trade is closed.' },
  stopLoss: { ...barrier, title: 'Stop-loss', help: 'The loss at which the trade is closed.' },
  touch: {
    kind: 'choice',
    title: 'Touch',
    help: 'Test highs and lows, where the file has them, or closes alone.',
    choices: ['high-low', 'close'],
    default: 'high-low',
  },
  bothTouched: {
    kind: 'choice',
    title: 'Both touched',
    help: 'What came first where one bar touches both barriers; skip gives no label.',
    choices: ['skip', 'stop-loss', 'take-profit'],
    default: 'skip',
  },
} as const satisfies OptionTable;

export type BarrierOptions = ValuesOf<typeof BARRIER_OPTIONS>;
