import { DAY, durationOf, tradesRoundTheClock } from '../../market-time';
import { valueOf } from '../config-node';
import type { Amount, Setting } from './settings';

export interface Bars {
  /** In milliseconds; undefined where the config leaves it in doubt. */
  length?: number;
  continuous: boolean;
}

const BAR_SETTING = /^((base|data|candle|kline) )?(time ?frame|interval|freq|frequency|resolution|granularity|tf)$/;
const INTRADAY_HINT = /hour|minute|intraday|candle|tick(?!er)|\b\d+ ?(m|min|h)\b/i;

export function barsOf(text: string, settings: Setting[]): Bars {
  const lengths = new Set(
    settings
      .filter(({ name, path }) => BAR_SETTING.test(name) || /^bar.?(size)?$/i.test(String(path.at(-1))))
      .filter(({ context }) => !/rebalanc|retrain|schedul|log|portfolio|backtest/.test(context))
      .flatMap(({ node, unit }) => {
        const value = valueOf(node);
        return (typeof value === 'number' && unit ? value * unit : durationOf(value)) || [];
      }),
  );
  const continuous = tradesRoundTheClock(text);
  if (lengths.size > 0) return { length: lengths.size === 1 ? [...lengths][0] : undefined, continuous };
  return { length: continuous || INTRADAY_HINT.test(text) ? undefined : DAY, continuous };
}

/** Days on daily bars are taken as trading days. Where a market closes, the bars in a longer time are only bounded. */
export function inBars({ count, unit }: Amount, { length, continuous }: Bars, bound: 'at least' | 'at most') {
  if (!unit) return count;
  if (!length) return undefined;
  if (continuous || unit <= length || unit < DAY) return (count * unit) / length;
  if (length === DAY) return Math.floor((count * unit * 5) / (7 * DAY));
  return bound === 'at most' ? (count * unit) / length : undefined;
}
