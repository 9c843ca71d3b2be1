import { InputError } from '../input-error';
import { horizonOption } from '../options/horizon';
import { defineMethod } from './method';
import { describeClose, judgeByBand } from './moves';

export const forwardReturn = defineMethod({
  name: 'return',
  title: 'Return',
  captures: 'The return over a fixed time, as a number.',
  risk: 'A few outliers can dominate the loss.',
  suits: 'Regression, and ranking symbols against each other.',
  options: { horizon: horizonOption(1) },
  writes: 'return',
  classes: () => [],

  check({ classWeights }) {
    if (classWeights) throw new InputError('--class-weights needs classes, and returns have none.', 'classWeights');
  },

  prepare(evidence) {
    const judge = judgeByBand(evidence, { threshold: '0pt' });
    return (docket) => {
      judge(docket);
      docket.upper = docket.lower = NaN;
    };
  },

  describe: describeClose,
});
