import type { Bars } from '../bars';
import { Outcome } from '../labels';
import { calledStretches, equityCurve, maxDrawdown, sharpeRatio, thin } from './equity';
import type { Ledger, Trade } from './trades';
import { type Interval, meanInterval, Moments, shareInterval } from './uncertainty';

/** Figures are null where there is no trade to take them from. */
export interface TradeFigures {
  trades: number;
  winRate: number | null;
  winRateInterval: Interval | null;
  /** Gains over losses; null where nothing was lost. */
  profitFactor: number | null;
  meanReturn: number | null;
  meanReturnInterval: Interval | null;
  meanBarsHeld: number | null;
}

export interface TradingScore extends TradeFigures {
  long: TradeFigures;
  short: TradeFigures;
  /** `ambiguous` bars touched both barriers, and were taken as stop-losses. */
  exits: { takeProfit: number; stopLoss: number; ambiguous: number; timeout: number };
  untraded: Ledger['untraded'];
  totalReturn: number;
  maxDrawdown: number;
  /** A year's, or a bar's in a file without times. */
  sharpe: number | null;
  sharpeInterval: Interval | null;
  /** The account, from 1, against time as in `Bars.time`. */
  equity: [time: number, value: number][];
}

export function scoreTrading(bars: Bars, called: Int8Array, { trades, untraded }: Ledger): TradingScore {
  const curve = equityCurve(bars, calledStretches(bars, called), trades);
  const sharpe = sharpeRatio(curve, bars.timed);
  const count = (outcome: Outcome) => trades.reduce((sum, each) => sum + +(each.outcome === outcome), 0);
  return {
    ...figuresOf(trades),
    long: figuresOf(trades.filter(({ side }) => side > 0)),
    short: figuresOf(trades.filter(({ side }) => side < 0)),
    exits: {
      takeProfit: count(Outcome.takeProfit),
      stopLoss: count(Outcome.stopLoss),
      ambiguous: count(Outcome.ambiguous),
      timeout: count(Outcome.timeout),
    },
    untraded,
    totalReturn: curve.value[curve.value.length - 1] - 1,
    maxDrawdown: maxDrawdown(curve),
    sharpe: sharpe && sharpe.ratio,
    sharpeInterval: sharpe && sharpe.interval,
    equity: thin(curve),
  };
}

function figuresOf(trades: readonly Trade[]): TradeFigures {
  const returns = new Moments();
  let [wins, gained, lost, barsHeld] = [0, 0, 0, 0];
  for (const { bar, end, gain } of trades) {
    returns.add(gain);
    barsHeld += end - bar;
    wins += +(gain > 0);
    gained += Math.max(gain, 0);
    lost -= Math.min(gain, 0);
  }
  const { count, mean, deviation } = returns;
  return {
    trades: count,
    winRate: count > 0 ? wins / count : null,
    winRateInterval: count > 0 ? shareInterval(wins / count, count) : null,
    profitFactor: lost > 0 ? gained / lost : null,
    meanReturn: count > 0 ? mean : null,
    meanReturnInterval: count > 1 ? meanInterval(mean, deviation, count) : null,
    meanBarsHeld: count > 0 ? barsHeld / count : null,
  };
}
