import { type LabelClass, type Labels, Outcome, OUTCOME_NAMES, type OutcomeName } from './labels';
import { parseHorizon } from './options/horizon';
import type { LabelOptions } from './options/shared-options';
import { classWeight, entropy, tally, total } from './statistics';

export interface Summary {
  rows: number;
  labelled: number;
  /** Only those that occur. */
  outcomes: Partial<Record<OutcomeName, number>>;
  /** A class that never occurs has no weight. */
  classes: (LabelClass & { count: number; weight: number | null })[];
  /** In bits; null where labels are returns. */
  entropy: number | null;
  effectiveSampleSize: number;
  /** The most bars that any label covers. */
  longestSpan: number;
  /** The gap in bars that a split needs: the horizon, or the longest span where the horizon is a duration. */
  lookAhead: number;
}

/** `rows` counts the bars and the rows that are none. */
export function summarize(labels: Labels, options: LabelOptions, rows: number): Summary {
  const { outcomes: byOutcome, classes: counts, uniqueness } = tally(labels);
  const { longestSpan } = labels;
  byOutcome[Outcome.missing] = rows - labels.span.length;
  const horizon = parseHorizon(options.horizon);
  return {
    rows,
    labelled: total(byOutcome.slice(Outcome.takeProfit)),
    outcomes: Object.fromEntries(
      OUTCOME_NAMES.flatMap((name, code) => (byOutcome[code] > 0 ? [[name, byOutcome[code]]] : [])),
    ),
    classes: labels.classes.map((each, index) => {
      const count = counts[index];
      return { ...each, count, weight: count > 0 ? classWeight(count, counts) : null };
    }),
    entropy: counts.length > 0 ? entropy(counts) : null,
    effectiveSampleSize: uniqueness,
    longestSpan,
    lookAhead: horizon.unit === 'bars' ? horizon.size : longestSpan,
  };
}
