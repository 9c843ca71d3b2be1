import { InputError } from '../input-error';
import { Outcome } from '../labels';
import { horizonOption, parseHorizon } from '../options/horizon';
import { fitLine, TrendScanner } from '../trend';
import { counted } from '../wording';
import { defineMethod } from './method';
import { DOWN, FLAT, outcomeOfSign, UP } from './moves';

export const trendScanning = defineMethod({
  name: 'trend-scanning',
  title: 'Trend scanning',
  captures: 'The direction of the clearest straight trend that starts at each bar.',
  risk: 'Prices wander, so t-values run high and even noise looks like a trend.',
  suits: 'Trend following with no fixed holding time.',
  options: {
    horizon: horizonOption(20),
    minHorizon: {
      kind: 'integer',
      title: 'Shortest trend',
      help: 'The shortest trend to try, in bars.',
      min: 2,
      max: 100_000,
      default: 5,
      common: true,
    },
    minT: {
      kind: 'number',
      title: 'Least t-value',
      help: 'A trend with a smaller t-value is flat.',
      min: 0,
      max: 1000,
      default: 2,
      common: true,
    },
  },
  writes: 'direction',
  extras: ['label_trend_bars', 'label_t_value'],
  classes: () => [UP, DOWN, FLAT],

  check({ horizon, minHorizon }) {
    const { size, unit } = parseHorizon(horizon);
    if (unit === 'bars' && size < minHorizon) {
      throw new InputError(`--horizon ${size} is shorter than --min-horizon ${minHorizon}.`, 'horizon');
    }
  },

  prepare({ bars: { close } }, { minHorizon, minT }) {
    const scanner = new TrendScanner(close, minHorizon);
    // The end stays that of the window: all of it was read to choose the length.
    return (verdict) => {
      const { bar, windowEnd } = verdict;
      if (windowEnd - bar < minHorizon) return Outcome.invalid;
      const length = scanner.scan(bar, windowEnd - bar);
      const t = scanner.tValue;
      const sign = Math.abs(t) >= minT ? +(t > 0) - +(t < 0) : 0;
      verdict.exitBar = bar + length;
      verdict.exit = close[bar + length];
      verdict.label = sign;
      verdict.extras[0] = length;
      verdict.extras[1] = t;
      return outcomeOfSign(sign);
    };
  },

  describe: ({ extras: [length, t], label }, { minT }) =>
    `the clearest trend lasts ${counted(length, 'bar')} with t = ${t.toFixed(2)}${label === 0 ? `, short of ${minT}` : ''}`,

  fittedLine: ({ bar, exitBar }, { close }) => fitLine(close.subarray(bar, exitBar + 1)),
});
