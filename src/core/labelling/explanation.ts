import { seriesIndexOf } from '../bars';
import { type Labels, Outcome, OUTCOME_NAMES, type OutcomeName } from '../labels';
import { methodNamed } from '../methods';
import type { Verdict } from '../methods/docket';
import { counted, formatPrice, formatReturn } from '../wording';
import { type Case, Trial } from './trial';
import { Windows } from './window';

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

export function explain(bar: number, given: Case, labels: Labels): Explanation {
  const { bars, options } = given;
  const outcome = OUTCOME_NAMES[labels.outcome[bar]];
  const labelled = labels.span[bar] > 0;
  if (!labelled && outcome !== 'ambiguous')
    return { bar, outcome, sentence: `No label: ${REASONS[outcome]}.`, trade: null };

  const method = methodNamed(options.method);
  const { windowEnd, ...verdict } = rehear(bar, given, labels);
  const { side, entry } = verdict;
  const fitted = method.fittedLine?.(verdict, bars);
  const exitBar = fitted ? bar + fitted.length : verdict.end;

  const entered = `${given.sides ? `Went ${side > 0 ? 'long' : 'short'}` : 'Entered'} at ${formatPrice(entry)}`;
  const gain = Number.isNaN(labels.returns[bar]) ? '' : ` (${formatReturn(labels.returns[bar])})`;
  const sentence =
    verdict.outcome === Outcome.ambiguous
      ? `${entered}; no label: after ${counted(exitBar - bar, 'bar')}, ${REASONS.ambiguous}.`
      : `${entered}; ${method.describe(verdict, options)}${gain}.`;
  const [exit, upper, lower] = [labelled ? verdict.exit : NaN, verdict.upper, verdict.lower].map((price) =>
    Number.isFinite(price) ? price : null,
  );
  const line = fitted?.prices ?? null;
  return { bar, outcome, sentence, trade: { side, entry, windowEnd, exitBar, exit, upper, lower, line } };
}

/** Judges the bar again, by the very code that labelled it. */
function rehear(bar: number, given: Case, labels: Labels): Verdict & { windowEnd: number } {
  const series = given.bars.series[seriesIndexOf(given.bars.series, bar)];
  const one = () => new Float64Array(1);
  const extras = labels.extras.map(({ name }) => ({ name, values: one() }));
  const trial = new Trial(
    given,
    { outcome: new Uint8Array(1), span: new Int32Array(1), label: one(), returns: one(), extras },
    bar,
  );
  trial.hear(series, bar, bar + 1);
  const { docket } = trial;
  return {
    bar,
    outcome: docket.outcome[0] as Outcome,
    sign: docket.sign[0],
    side: docket.side?.[0] ?? 1,
    entry: docket.entry[0],
    windowEnd: new Windows(given.bars.time, given.options.horizon).endOf(bar, series.to),
    end: bar + docket.span[0],
    exit: docket.exit[0],
    upper: docket.upper,
    lower: docket.lower,
    extras: docket.extras.map(([value]) => value),
  };
}
