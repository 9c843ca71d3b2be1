import { seriesIndexOf } from '../bars';
import { type Labels, Outcome, OUTCOME_NAMES, type OutcomeName } from '../labels';
import { methodNamed } from '../methods';
import { counted, formatPrice, formatReturn } from '../wording';
import { type Case, Trial } from './trial';

/** Why a row has no label. */
export const REASONS: Readonly<Partial<Record<OutcomeName, string>>> = {
  missing: 'the row has no close or no readable time',
  skipped: 'the bar is no event, or has no signal',
  warmup: 'the ATR or sigma has no value yet',
  incomplete: 'the data ends before the window does',
  invalid: 'there is nothing to measure with: no volatility, no positive price, no next open or too few bars',
  ambiguous: 'one bar touches both barriers, and the file cannot tell which came first',
};

export interface Explanation {
  bar: number;
  outcome: OutcomeName;
  sentence: string;
  /** Null where no trade was entered. An ambiguous bar has one, with no exit. */
  trade: Trade | null;
}

export interface Trade {
  side: number;
  entry: number;
  windowEnd: number;
  exitBar: number;
  exit: number | null;
  /** The barriers, or the band around the entry. */
  upper: number | null;
  lower: number | null;
  /** A fitted line's prices at the event's bar and at `exitBar`. */
  line: [number, number] | null;
}

/** Hears the bar again, by the very code that labelled it. */
export function explain(bar: number, given: Case, labels: Labels): Explanation {
  const { bars, options } = given;
  const outcome = OUTCOME_NAMES[labels.outcome[bar]];
  const labelled = labels.span[bar] > 0;
  if (!labelled && outcome !== 'ambiguous')
    return { bar, outcome, sentence: `No label: ${REASONS[outcome]}.`, trade: null };

  const method = methodNamed(options.method);
  const trial = new Trial(given);
  const { verdict } = trial;
  verdict.outcome = trial.hear(bar, bars.series[seriesIndexOf(bars.series, bar)]);
  const { side, entry, windowEnd, exitBar } = verdict;

  const entered = `${given.sides ? `Went ${side > 0 ? 'long' : 'short'}` : 'Entered'} at ${formatPrice(entry)}`;
  const gain = Number.isNaN(trial.gain) ? '' : ` (${formatReturn(trial.gain)})`;
  const sentence =
    verdict.outcome === Outcome.ambiguous
      ? `${entered}; no label: after ${counted(exitBar - bar, 'bar')}, ${REASONS.ambiguous}.`
      : `${entered}; ${method.describe(verdict, options)}${gain}.`;
  const [exit, upper, lower] = [verdict.exit, verdict.upper, verdict.lower].map((price) =>
    Number.isFinite(price) ? price : null,
  );
  const line = method.fittedLine?.(verdict, bars) ?? null;
  return { bar, outcome, sentence, trade: { side, entry, windowEnd, exitBar, exit, upper, lower, line } };
}
