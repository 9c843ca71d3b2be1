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
    return (verdict) => {
      const { side, entry } = verdict;
      const cost = costs.at(verdict.bar, entry);
      if (Number.isNaN(cost)) return Outcome.invalid;
      const outcome = barriers.settle(verdict);
      verdict.label = +(side * (verdict.exit - entry) > cost + tolerance(entry));
      verdict.extras[0] = side;
      return outcome;
    };
  },

  describe: (verdict, { cost }) =>
    `${describeExit(verdict)}, which ${verdict.label > 0 ? 'beats' : 'does not beat'} the cost of ${cost}`,
});
