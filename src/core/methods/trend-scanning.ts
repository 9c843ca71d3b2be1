import { InputError } from '../input-error';
import { Outcome } from '../labels';
import { horizonOption, parseHorizon } from '../options/horizon';
import { signBeyond } from '../prices';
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
    // The span stays that of the window: all of it is read to choose the length, so purging by the length would leak.
    return ({ origin, from, to, span, outcome, sign: signs, exit, extras: [lengths, tValues] }) => {
      for (let index = from; index < to; index++) {
        if (span[index] === 0) continue;
        if (span[index] < minHorizon) {
          outcome[index] = Outcome.invalid;
          continue;
        }
        const length = (lengths[index] = scanner.scan(origin + index, span[index]));
        const t = (tValues[index] = scanner.tValue);
        const sign = (signs[index] = Math.abs(t) >= minT ? signBeyond(t, 0) : 0);
        outcome[index] = outcomeOfSign(sign);
        exit[index] = close[origin + index + length];
      }
    };
  },

  describe: ({ extras: [length, t], sign }, { minT }) =>
    `the clearest trend lasts ${counted(length, 'bar')} with t = ${t.toFixed(2)}${sign === 0 ? `, short of ${minT}` : ''}`,

  fittedLine: ({ bar, extras: [length] }, { close }) => ({
    length,
    prices: fitLine(close.subarray(bar, bar + length + 1)),
  }),
});
