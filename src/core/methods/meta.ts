import { BARRIER_OPTIONS } from '../barriers/barrier-options';
import { Barriers, describeExit } from '../barriers/barriers';
import { normalizeSide } from '../labelling/sides';
import { Outcome } from '../labels';
import { normalizeThreshold, parseDistance } from '../options/distance';
import { tolerance } from '../prices';
import { Ruler } from '../volatility/ruler';
import { defineMethod } from './method';

export const meta = defineMethod({
  name: 'meta',
  title: 'Meta-label',
  captures: "Whether a primary model's trade, long or short, would have paid.",
  risk: 'If the primary model was fitted on these same rows, its sides already know the answer.',
  suits: 'Filtering and sizing the signals of a strategy that you have.',
  options: {
    side: {
      kind: 'rule',
      title: 'Side',
      help: "The primary signal: a crossing of two moving averages, or a column's sign or words.",
      examples: ['sma:10,50', 'column:signal'],
      common: true,
      normalize: normalizeSide,
    },
    ...BARRIER_OPTIONS,
    bothTouched: { ...BARRIER_OPTIONS.bothTouched, default: 'stop-loss' },
    cost: {
      kind: 'distance',
      title: 'Cost',
      help: 'What a round trip costs: a trade must gain more to count as a win.',
      examples: ['0.1%', '0.25pt'],
      default: '0pt',
      normalize: normalizeThreshold,
    },
  },
  writes: 'class',
  extras: ['label_side'],

  classes: () => [
    { value: 1, name: 'act', sign: 1 },
    { value: 0, name: 'pass', sign: -1 },
  ],

  prepare(evidence, options) {
    const barriers = new Barriers(evidence, options);
    const costs = new Ruler(parseDistance(options.cost), evidence.scales);
    return (docket) => {
      barriers.settle(docket);
      const { origin, from, to, span, side, entry, exit, outcome, sign } = docket;
      const [sides] = docket.extras;
      for (let index = from; index < to; index++) {
        if (span[index] === 0) continue;
        const cost = costs.at(origin + index, entry[index]);
        if (Number.isNaN(cost)) outcome[index] = Outcome.invalid;
        sides[index] = side === null ? 1 : side[index];
        sign[index] = +(sides[index] * (exit[index] - entry[index]) > cost + tolerance(entry[index]));
      }
    };
  },

  describe: (verdict, { cost }) =>
    `${describeExit(verdict)}, which ${verdict.sign > 0 ? 'beats' : 'does not beat'} the cost of ${cost}`,
});
