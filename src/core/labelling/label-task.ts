import { type Series, seriesIndexOf } from '../bars';
import type { Task } from '../crew';
import { type Labels, Outcome } from '../labels';
import { encodes, encode } from './encoding';
import { type Case, Trial } from './trial';

export interface LabelJob {
  given: Case;
  into: Labels;
  chunkBars: number;
}

/** Fills in outcome, span, label, return and extras. Each chunk gives its longest span. */
export const labelTask: Task<LabelJob, number> = {
  name: 'label',
  prepare({ given, into, chunkBars }) {
    const { series } = given.bars;
    const trial = new Trial(given);
    const encoded = encodes(given.options);
    const backToBack = given.options.events === 'non-overlapping';
    return (chunk) => {
      const stop = Math.min((chunk + 1) * chunkBars, into.span.length);
      let longest = 0;
      for (let bar = chunk * chunkBars, index = seriesIndexOf(series, bar); bar < stop; bar = series[index++].to) {
        const to = Math.min(stop, series[index].to);
        longest = Math.max(longest, labelRun(trial, series[index], bar, to, into, encoded, backToBack));
      }
      return longest;
    };
  },
};

function labelRun(
  trial: Trial,
  series: Series,
  from: number,
  to: number,
  into: Labels,
  encoded: boolean,
  backToBack: boolean,
): number {
  const { outcome: outcomes, span: spans, label, returns, extras } = into;
  const { verdict } = trial;
  let longest = 0;
  let freeFrom = 0;
  for (let bar = from; bar < to; bar++) {
    const outcome = bar < freeFrom ? Outcome.skipped : trial.hear(bar, series);
    outcomes[bar] = outcome;
    if (outcome < Outcome.takeProfit) {
      spans[bar] = 0;
      continue;
    }
    const span = verdict.end - bar;
    spans[bar] = span;
    label[bar] = encoded ? encode(verdict.label) : verdict.label;
    returns[bar] = trial.gain;
    for (let extra = 0; extra < extras.length; extra++) extras[extra].values[bar] = verdict.extras[extra];
    if (span > longest) longest = span;
    if (backToBack) freeFrom = verdict.end;
  }
  return longest;
}
