import { BARRIER_OPTIONS } from '../barriers/barrier-options';
import { Barriers, describeExit } from '../barriers/barriers';
import { Outcome } from '../labels';
import { signBeyond, tolerance } from '../prices';
import { defineMethod } from './method';
import { DOWN, FLAT, UP } from './moves';

export const tripleBarrier = defineMethod({
  name: 'triple-barrier',
  title: 'Triple barrier',
  captures: 'Which comes first: the take-profit, the stop-loss or the time limit.',
  risk: 'Unequal barriers skew the classes by geometry alone, and labels overlap heavily.',
  suits: 'Strategies that trade with stops and targets.',
  options: {
    ...BARRIER_OPTIONS,
    timeout: {
      kind: 'choice',
      title: 'Timeout',
      help: 'Label a timeout 0, or with the sign of its move.',
      choices: ['zero', 'sign'],
      default: 'zero',
    },
  },
  writes: 'direction',

  classes: ({ timeout }) =>
    timeout === 'sign'
      ? [UP, DOWN, FLAT]
      : [
          { ...UP, name: 'take-profit' },
          { ...DOWN, name: 'stop-loss' },
          { ...FLAT, name: 'timeout' },
        ],

  prepare(evidence, options) {
    const barriers = new Barriers(evidence, options);
    return (docket) => {
      barriers.settle(docket);
      if (options.timeout === 'zero') return;
      const { from, to, outcome, sign, entry, exit } = docket;
      for (let index = from; index < to; index++) {
        if (outcome[index] === Outcome.timeout)
          sign[index] = signBeyond(exit[index] - entry[index], tolerance(entry[index]));
      }
    };
  },

  describe: describeExit,
});
