import { counted, formatCount, formatReturn, formatShare } from '../wording';
import type { ClassifierScore } from './classifier';
import type { TradeFigures, TradingScore } from './trading';
import type { Interval } from './uncertainty';

/** Scores in words, the same in the terminal and on the page. */

export interface Scores {
  classifier: ClassifierScore | null;
  /** Null where there are no prices to trade on. */
  trading: TradingScore | null;
}

export interface Figure {
  title: string;
  value: string;
  /** Its 95% interval, or what to hold it against. */
  beside: string;
}

type Format = (value: number) => string;

const NOTHING = '–';
const decimal: Format = (value) => value.toFixed(2);
const bits: Format = (value) => value.toFixed(3);

function figure(title: string, value: number | null, format: Format, beside: string | Interval | null = ''): Figure {
  return {
    title,
    value: value === null ? NOTHING : format(value),
    beside: Array.isArray(beside) ? beside.map(format).join(' to ') : (beside ?? ''),
  };
}

export function classifierFigures(score: ClassifierScore): Figure[] {
  return [
    figure('Accuracy', score.accuracy, formatShare, score.accuracyInterval),
    figure('Majority class', score.majorityShare, formatShare, `always ${score.majorityClass}`),
    figure('Cross-entropy, bits', score.crossEntropy, bits, score.crossEntropyInterval ?? 'needs probabilities'),
    figure('Entropy of the labels', score.labelEntropy, bits, 'the cross-entropy to beat'),
    figure('Entropy of the calls', score.callEntropy, bits),
    figure('No trade', score.noTradeShare, formatShare, 'of the calls'),
    figure(
      'Effective sample size',
      Math.round(score.effectiveSampleSize),
      formatCount,
      `of ${counted(score.rows, 'row')}`,
    ),
  ];
}

function tradeFigures(score: TradeFigures): Figure[] {
  return [
    figure('Trades', score.trades, formatCount),
    figure('Win rate', score.winRate, formatShare, score.winRateInterval),
    figure(
      'Profit factor',
      score.profitFactor,
      decimal,
      score.trades > 0 && score.profitFactor === null ? 'no losses' : '',
    ),
    figure('Mean return', score.meanReturn, formatReturn, score.meanReturnInterval),
    figure('Mean bars held', score.meanBarsHeld, (bars) => bars.toFixed(1)),
  ];
}

export function tradingFigures(score: TradingScore, timed: boolean): Figure[] {
  return [
    ...tradeFigures(score),
    figure('Total return', score.totalReturn, formatReturn),
    figure('Maximum drawdown', score.maxDrawdown, formatShare),
    figure(`Sharpe ratio, a ${timed ? 'year' : 'bar'}`, score.sharpe, decimal, score.sharpeInterval),
  ];
}

/** A header, a row for each true class, and the precision of each call. */
export function confusionRows({ classes, confusion }: ClassifierScore): string[][] {
  const share = (value: number | null) => (value === null ? NOTHING : formatShare(value));
  return [
    ['', ...classes.map(({ name }) => `called ${name}`), 'recall'],
    ...classes.map(({ name, recall }, label) => [`was ${name}`, ...confusion[label].map(formatCount), share(recall)]),
    ['precision', ...classes.map(({ precision }) => share(precision)), ''],
  ];
}

/** A header, and long against short; with `before`, also as they were before a filter. */
export function sideRows(score: TradingScore, before?: TradingScore | null): string[][] {
  const rows = (['long', 'short'] as const).flatMap((side): [string, TradeFigures][] =>
    before
      ? [
          [`${side}, before`, before[side]],
          [`${side}, after`, score[side]],
        ]
      : [[side, score[side]]],
  );
  return [
    ['', ...tradeFigures(score).map(({ title }) => title.toLowerCase())],
    ...rows.map(([name, figures]) => [name, ...tradeFigures(figures).map(({ value }) => value)]),
  ];
}

export function classifierVerdict({
  accuracyInterval: [low, high],
  majorityShare,
  majorityClass,
}: ClassifierScore): string {
  const baseline = `always calling ${majorityClass}`;
  if (low > majorityShare) return `The calls beat ${baseline}.`;
  return high < majorityShare ? `The calls do worse than ${baseline}.` : `The calls cannot be told from ${baseline}.`;
}

export function tradingVerdict({ trades, sharpeInterval }: TradingScore): string {
  if (trades === 0) return 'No trade was made.';
  const [low, high] = sharpeInterval ?? [0, 0];
  if (low > 0) return 'The trades gain more than luck explains.';
  return high < 0 ? 'The trades lose more than luck explains.' : 'The result of the trades cannot be told from luck.';
}

/** How the trades ended, and why some calls made none. */
export function describeExits({ exits, untraded }: TradingScore): string[] {
  const sentence = (opening: string, parts: [number, string][]) => {
    const told = parts.filter(([count]) => count > 0).map(([count, what]) => `${formatCount(count)} ${what}`);
    return told.length > 0 ? [`${opening}: ${told.join(', ')}.`] : [];
  };
  return [
    ...sentence('Exits', [
      [exits.takeProfit, 'at the take-profit'],
      [exits.stopLoss, 'at the stop-loss'],
      [exits.ambiguous, 'at the stop-loss in a bar that touched both'],
      [exits.timeout, 'at the time limit'],
    ]),
    ...sentence('Calls not traded', [
      [untraded.inTrade, 'during a trade'],
      [untraded.warmup, 'before the ATR or sigma had a value'],
      [untraded.incomplete, 'too near the end'],
      [untraded.invalid, 'with no price or volatility to measure by'],
    ]),
  ];
}
