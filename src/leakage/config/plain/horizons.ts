import type { Place } from '../../finding';
import { childrenOf, placeOfEntry, valueOf } from '../config-node';
import { reachOfExpression } from '../qlib-expression';
import { type Amount, amountOf, isInSplitSection, type Setting } from './settings';

export interface WrittenHorizon extends Amount {
  source?: Place;
  /** Whether the config says that it is the labels' horizon, and not, say, a forecast's. */
  ofLabels: boolean;
  /** Whether that is at least the plain reading. */
  evident: boolean;
  path: Setting['path'];
}

const LABELS = /\b(label(s|ing|ling)?|(?<!(vol|volatility|risk|profit) )targets?|barriers?)\b/;
const QUALIFIERS =
  /\b(label(s|ing|ling)?|targets?|pred(ict|iction)?|forecast|forward|fwd|future|ret|returns?|max|default)\b/g;
const HORIZON = /^(horizons?|look ?ahead|look|ahead)$/;
/** Once the unit is taken off: `forward_days`, `label_period`. */
const MEASURED = /^(label|pred|predict|prediction|((label|target) )?(forward|fwd|future)( returns?)?)$/;
/** These can describe a trade too, so they count only among the labels' settings. */
const HOLDING = /^(hold(ing)?( time)?|(vertical|time) barrier|time limit|shift)$/;
const OTHER_PURPOSE =
  /\b(backtest(ing)?|risk|vol|volatility|portfolio|features?|indicators?|simulation|monte|execution|env|environment|agent|rl|ppo|report(ing)?|metrics|analysis|plots?|garch)\b/;
const MARKET =
  /ticker|symbol|ohlc|stock|crypto|trading|instrument|forex|equit|sharpe|yfinance|(forward|fwd|future|log).?ret/i;
/** Sequence models cut their windows within each period, so their horizon crosses no boundary. */
const SEQUENCES = /seq(uence)?.?len|(encoder|context|input).?(chunk.?)?len|pred.?len|time.?steps|lstm|prophet|arima/i;

export function horizonsIn(settings: Setting[], text: string): WrittenHorizon[] {
  const labelsPrices = MARKET.test(text) && !SEQUENCES.test(text);
  return settings.flatMap((setting) => {
    const { node, name, context, path } = setting;
    const ofLabels = LABELS.test(`${context} ${name}`);
    if (!ofLabels && OTHER_PURPOSE.test(context)) return [];
    const named = namesHorizon(setting, ofLabels);
    const amounts = (node.kind === 'list' ? childrenOf(node) : [node]).flatMap((item): Amount[] => {
      const value = valueOf(item);
      if (ofLabels && typeof value === 'string' && value.includes('Ref(')) return [{ count: reachOfExpression(value) }];
      const amount = named && amountOf(item, setting.unit);
      return amount ? [amount] : [];
    });
    // One split serves all the horizons of a list, so the longest decides.
    const longest = amounts.sort((a, b) => lengthOf(b) - lengthOf(a)).at(0);
    const evident = ofLabels || (labelsPrices && !isInSplitSection(setting));
    return longest?.count ? [{ ...longest, source: placeOfEntry(node), ofLabels, evident, path }] : [];
  });
}

function namesHorizon({ name, path }: Setting, ofLabels: boolean): boolean {
  const core = name.replace(QUALIFIERS, '').trim();
  if (HORIZON.test(core)) return core !== 'look' || name.includes('forward');
  const hasUnit = /day|bar|candle|period|step|hour|minute/i.test(String(path.at(-1)));
  if (core === '') return hasUnit && MEASURED.test(name);
  return ofLabels && HOLDING.test(core);
}

/** The horizon that a split at `path` serves: the nearest, a label's before any other, and in doubt the shortest. */
export function horizonFor(path: Setting['path'], horizons: WrittenHorizon[]): WrittenHorizon | undefined {
  const ranked = horizons.flatMap((horizon) => {
    const fork = path.findIndex((step, depth) => step !== horizon.path[depth]);
    const shared = fork < 0 ? path.length : fork;
    // Another item of the same list is another experiment.
    return typeof path[shared] === 'number' ? [] : [{ horizon, shared }];
  });
  ranked.sort(
    (a, b) =>
      Number(b.horizon.ofLabels) - Number(a.horizon.ofLabels) ||
      b.shared - a.shared ||
      lengthOf(a.horizon) - lengthOf(b.horizon),
  );
  return ranked.at(0)?.horizon;
}

function lengthOf({ count, unit = 1 }: Amount): number {
  return count * unit;
}
