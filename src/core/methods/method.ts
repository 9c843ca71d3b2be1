import type { Extremes } from '../barriers/extremes';
import type { Bars } from '../bars';
import type { ExtraColumn, LabelClass } from '../labels';
import type { OptionTable, ValuesOf } from '../options/option';
import type { LabelOptions } from '../options/shared-options';
import type { Scales } from '../volatility/ruler';
import type { Docket, Verdict } from './docket';

/** What a method may look at. */
export interface Evidence {
  bars: Bars;
  /** For the units of the method's distances. */
  scales: Scales;
  /** Of the prices that barriers test. Empty for a method without the option `touch`. */
  extremes: Extremes;
}

export type Judge = (docket: Docket) => void;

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
  /** A line that was fitted to the closes from the event's bar on: its length in bars, and its prices at both ends. */
  fittedLine?(verdict: Verdict, bars: Bars): { length: number; prices: [number, number] };
}

/** Types a method's functions by its own options. `resolveOptions` is what makes that true. */
export function defineMethod<const Table extends OptionTable>(
  method: Method<LabelOptions & ValuesOf<Table>> & { options: Table },
): Method {
  return method;
}
