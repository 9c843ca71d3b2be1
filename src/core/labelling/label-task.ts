import { seriesIndexOf } from '../bars';
import type { Task } from '../crew';
import { type Labels, Outcome } from '../labels';
import { type Case, Trial } from './trial';

/** Few enough to stay in the processor's cache from one step to the next. */
const RUN_BARS = 512;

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
    const trial = new Trial(given, into);
    const backToBack = given.options.events === 'non-overlapping';
    return (chunk) => {
      const stop = Math.min((chunk + 1) * chunkBars, into.span.length);
      let longest = 0;
      for (let bar = chunk * chunkBars, index = seriesIndexOf(series, bar); bar < stop;) {
        const to = Math.min(bar + (backToBack ? 1 : RUN_BARS), stop, series[index].to);
        trial.hear(series[index], bar, to);
        longest = Math.max(longest, trial.conclude());
        const next = backToBack ? bar + into.span[bar] : to;
        for (bar = to; bar < next; bar++) {
          into.outcome[bar] = Outcome.skipped;
          into.span[bar] = 0;
        }
        if (bar === series[index].to) index++;
      }
      return longest;
    };
  },
};
