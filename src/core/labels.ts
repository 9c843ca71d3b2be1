/** What `label_outcome` can say. Codes from `Outcome.takeProfit` on are those of labelled bars. */
export const Outcome = {
  missing: 0,
  skipped: 1,
  warmup: 2,
  incomplete: 3,
  invalid: 4,
  ambiguous: 5,
  takeProfit: 6,
  stopLoss: 7,
  timeout: 8,
  up: 9,
  down: 10,
  flat: 11,
} as const;
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

/** By code. */
export const OUTCOME_NAMES = [
  'missing',
  'skipped',
  'warmup',
  'incomplete',
  'invalid',
  'ambiguous',
  'take-profit',
  'stop-loss',
  'timeout',
  'up',
  'down',
  'flat',
] as const;
export type OutcomeName = (typeof OUTCOME_NAMES)[number];

/** The columns that every method writes, in order. */
export const LABEL_COLUMNS = [
  'label',
  'label_outcome',
  'label_return',
  'label_end',
  'label_bars',
  'label_weight',
] as const;

/** The columns that only some methods write, after the others. */
export const EXTRA_COLUMNS = {
  label_side: { integer: true },
  label_trend_bars: { integer: true },
  label_t_value: { integer: false },
} as const;
export type ExtraColumn = keyof typeof EXTRA_COLUMNS;

export interface LabelClass {
  /** As written in `label`. */
  value: number;
  name: string;
  /** Whether the class is good, bad or neither for the trade, whatever its encoding. */
  sign: -1 | 0 | 1;
}

/** One entry a bar. A bar has a label where `span` is above 0; elsewhere only `outcome` means anything. */
export interface Labels {
  outcome: Uint8Array;
  /** `label_bars`: the label of bar `i` ends at bar `i + span[i]`. */
  span: Int32Array;
  /** The most bars that any label covers. */
  longestSpan: number;
  /** As written, so in the chosen encoding. */
  label: Float64Array;
  /** NaN where a labelled bar has none, as with an entry at or below 0. */
  returns: Float64Array;
  uniqueness: Float64Array;
  /** The very array of `uniqueness` under the default weights. */
  weight: Float64Array;
  extras: { name: ExtraColumn; values: Float64Array }[];
  /** The values that `label` can take. Empty where it is a return. */
  classes: LabelClass[];
}
