import type { Extremes } from '../barriers/extremes';
import type { Bars } from '../bars';
import { type ExtraColumn, type LabelClass, Outcome } from '../labels';
import type { OptionTable, ValuesOf } from '../options/option';
import type { LabelOptions } from '../options/shared-options';
import type { Scales } from '../volatility/ruler';

/** What a method may look at. */
export interface Evidence {
  bars: Bars;
  /** For the units of the method's distances. */
  scales: Scales;
  /** Of the prices that barriers test. Empty for a method without the option `touch`. */
  extremes: Extremes;
}

/** One event and what became of it. A single one is filled in again for bar after bar, so that no bar costs an object. */
export class Verdict {
  bar = 0;
  /** 1 for long, -1 for short. */
  side = 1;
  highLow = false;
  entry = NaN;
  /** The last bar that the horizon allows. */
  windowEnd = 0;

  outcome: Outcome = Outcome.skipped;
  /** Signed: encoding comes later. */
  label = NaN;
  /** The last bar that the label depends on. Starts as `windowEnd`. */
  end = 0;
  /** The bar of the exit price. Starts as `windowEnd`. */
  exitBar = 0;
  exit = NaN;
  /** The barriers, or the band around the entry. Not finite where there is none. */
  upper = NaN;
  lower = NaN;
  /** The values of the method's extra columns. */
  readonly extras = new Float64Array(2);
}

/** Given a verdict's first five fields, sets its label and exit, and says what happened. */
export type Judge = (verdict: Verdict) => Outcome;

export interface Method<Options = LabelOptions> {
  name: string;
  title: string;
  captures: string;
  risk: string;
  suits: string;
  /** Its own, beside those that all methods share. Always a `horizon`. */
  options: OptionTable;
  /** Whether `label` is a direction (-1, 0, 1, open to encoding), another class, or the return itself. */
  writes: 'direction' | 'class' | 'return';
  extras?: ExtraColumn[];
  /** With their signed values. */
  classes(options: Options): LabelClass[];
  /** Throws an InputError for options that do not go together. */
  check?(options: Options): void;
  prepare(evidence: Evidence, options: Options): Judge;
  /** What happened after the entry of a labelled event, as part of a sentence. */
  describe(verdict: Verdict, options: Options): string;
  /** A line that was fitted to the closes: its prices at the event's bar and at its exit bar. */
  fittedLine?(verdict: Verdict, bars: Bars): [number, number];
}

/** Types a method's functions by its own options. `resolveOptions` is what makes that true. */
export function defineMethod<const Table extends OptionTable>(
  method: Method<LabelOptions & ValuesOf<Table>> & { options: Table },
): Method {
  return method;
}
