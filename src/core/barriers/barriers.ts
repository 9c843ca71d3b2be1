import { Outcome, OUTCOME_NAMES } from '../labels';
import type { Evidence, Verdict } from '../methods/method';
import { parseDistance } from '../options/distance';
import { tolerance } from '../prices';
import { Ruler } from '../volatility/ruler';
import { counted, formatPrice } from '../wording';
import type { BarrierOptions } from './barrier-options';
import { type Extremes, firstTouch } from './extremes';

const BOTH_TOUCHED = { skip: Outcome.ambiguous, 'stop-loss': Outcome.stopLoss, 'take-profit': Outcome.takeProfit };

/** Follows a trade, long or short, to its take-profit, its stop-loss or the end of its window. */
export class Barriers {
  private readonly takeProfit: Ruler;
  private readonly stopLoss: Ruler;
  private readonly bothTouched: Outcome;
  private readonly closesOnly: boolean;
  private readonly extremes: Extremes;
  private readonly open: Float64Array;
  private readonly close: Float64Array;

  constructor({ bars, scales, extremes }: Evidence, options: BarrierOptions) {
    this.takeProfit = new Ruler(parseDistance(options.takeProfit), scales);
    this.stopLoss = new Ruler(parseDistance(options.stopLoss), scales);
    this.bothTouched = BOTH_TOUCHED[options.bothTouched];
    this.closesOnly = options.touch === 'close';
    this.extremes = extremes;
    this.open = bars.open;
    this.close = bars.close;
  }

  /** Sets the verdict's barriers, end and exit. */
  settle(verdict: Verdict): Outcome {
    const { bar, entry, windowEnd } = verdict;
    const take = this.takeProfit.at(bar, entry);
    const stop = this.stopLoss.at(bar, entry);
    if (Number.isNaN(take + stop)) return Outcome.invalid;

    const long = verdict.side > 0;
    const upper = (verdict.upper = entry + (long ? take : stop));
    const lower = (verdict.lower = entry - (long ? stop : take));
    const nearUpper = upper - tolerance(entry);
    const nearLower = lower + tolerance(entry);
    const touch = firstTouch(this.extremes, bar + 1, windowEnd, nearUpper, nearLower);
    if (touch > windowEnd) {
      verdict.exit = this.close[windowEnd];
      return Outcome.timeout;
    }

    verdict.end = verdict.exitBar = touch;
    const { high, low } = this.extremes[0];
    let rose = high[touch] >= nearUpper;
    const fell = low[touch] <= nearLower;
    // The bar's first known price: where that is beyond a barrier already, the trade leaves there and not at the level.
    const first = this.closesOnly || !verdict.highLow ? this.close[touch] : this.open[touch];
    if (first >= nearUpper && rose) {
      verdict.exit = first;
    } else if (first <= nearLower && fell) {
      verdict.exit = first;
      rose = false;
    } else {
      if (fell && rose) {
        if (this.bothTouched === Outcome.ambiguous) return Outcome.ambiguous;
        rose = long === (this.bothTouched === Outcome.takeProfit);
      }
      verdict.exit = rose ? upper : lower;
    }
    return rose === long ? Outcome.takeProfit : Outcome.stopLoss;
  }
}

/** How a settled trade ended, as part of a sentence. */
export function describeExit({ outcome, side, bar, end, entry, exit, upper, lower }: Verdict): string {
  const after = `after ${counted(end - bar, 'bar')}`;
  if (outcome === Outcome.timeout) return `touched no barrier and left at ${formatPrice(exit)} ${after}`;
  const level = side > 0 === (outcome === Outcome.takeProfit) ? upper : lower;
  const barrier = `the ${OUTCOME_NAMES[outcome]} at ${formatPrice(level)}`;
  const beyond = Math.abs(exit - level) > tolerance(entry);
  return beyond ? `went through ${barrier} and left at ${formatPrice(exit)} ${after}` : `touched ${barrier} ${after}`;
}
