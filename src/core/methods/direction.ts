import { Outcome } from '../labels';
import { horizonOption } from '../options/horizon';
import { formatPrice } from '../wording';
import { defineMethod } from './method';
import { describeClose, DOWN, judgeByBand, thresholdOption, UP } from './moves';

export const direction = defineMethod({
  name: 'direction',
  title: 'Direction',
  captures: 'Whether the price is higher after a fixed time.',
  risk: 'A tiny move counts as much as a large one, so most labels are noise.',
  suits: 'A first baseline.',
  options: { horizon: horizonOption(1), threshold: thresholdOption('0pt') },
  writes: 'direction',
  classes: () => [UP, DOWN],

  prepare(evidence, options) {
    const judge = judgeByBand(evidence, options);
    return (docket) => {
      judge(docket);
      docket.lower = NaN;
      const { from, to, outcome, sign } = docket;
      for (let index = from; index < to; index++) {
        if (outcome[index] !== Outcome.flat) continue;
        outcome[index] = Outcome.down;
        sign[index] = -1;
      }
    };
  },

  describe: (verdict) =>
    `${describeClose(verdict)}, ${verdict.sign > 0 ? '' : 'not '}above ${formatPrice(verdict.upper)}`,
});
