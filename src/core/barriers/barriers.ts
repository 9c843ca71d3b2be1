import { Outcome, OUTCOME_NAMES } from '../labels';
import type { Docket, Verdict } from '../methods/docket';
import type { Evidence } from '../methods/method';
import { parseDistance } from '../options/distance';
import { tolerance } from '../prices';
import { Ruler } from '../volatility/ruler';
import { counted, formatPrice } from '../wording';
import type { BarrierOptions } from './barrier-options';
import { type Extremes, firstReaching, firstTouch, SHORT_WINDOW } from './extremes';

const SIGN_IF_BOTH = { 'stop-loss': -1, skip: 0, 'take-profit': 1 };
const OUTCOME_BY_SIGN = Uint8Array.of(Outcome.stopLoss, Outcome.timeout, Outcome.takeProfit);

/** Follows a trade, long or short, to its take-profit, its stop-loss or the end of its window. */
export class Barriers {
  private readonly takeProfit: Ruler;
  private readonly stopLoss: Ruler;
  private readonly bothTouched: number;
  private readonly closesOnly: boolean;
  private readonly extremes: Extremes;
  private readonly open: Float64Array;
  private readonly close: Float64Array;

  constructor({ bars, scales, extremes }: Evidence, options: BarrierOptions) {
    this.takeProfit = new Ruler(parseDistance(options.takeProfit), scales);
    this.stopLoss = new Ruler(parseDistance(options.stopLoss), scales);
    this.bothTouched = SIGN_IF_BOTH[options.bothTouched];
    this.closesOnly = options.touch === 'close';
    this.extremes = extremes;
    this.open = bars.open;
    this.close = bars.close;
  }

  /** The sign is 1 for a take-profit, -1 for a stop-loss and 0 for a timeout. */
  settle(docket: Docket): void {
    const { origin, from, to, entry: entries, side: sides, span, outcome, sign: signs, exit } = docket;
    const { takeProfit, stopLoss, bothTouched, extremes, close } = this;
    const { high, low } = extremes[0];
    // A bar's first known price: where that is beyond a barrier already, the trade leaves there and not at the level.
    const firstPrices = this.closesOnly || !docket.highLow ? close : this.open;
    for (let index = from; index < to; index++) {
      const window = span[index];
      if (window === 0) continue;
      const bar = origin + index;
      const entry = entries[index];
      const side = sides === null ? 1 : sides[index];
      const take = takeProfit.at(bar, entry);
      const stop = stopLoss.at(bar, entry);
      const upper = (docket.upper = entry + (side > 0 ? take : stop));
      const lower = (docket.lower = entry - (side > 0 ? stop : take));
      const nearUpper = upper - tolerance(entry);
      const nearLower = lower + tolerance(entry);

      // The window's last bar ends the trade whether it touches or not.
      const end =
        window <= SHORT_WINDOW
          ? firstReaching(high, low, bar + 1, bar + window, nearUpper, nearLower)
          : firstTouch(extremes, bar + 1, bar + window, nearUpper, nearLower);
      span[index] = end - bar;

      const rose = high[end] >= nearUpper;
      const fell = low[end] <= nearLower;
      const first = firstPrices[end];
      let sign = 0;
      if (rose && first >= nearUpper) {
        sign = side;
        exit[index] = first;
      } else if (fell && first <= nearLower) {
        sign = -side;
        exit[index] = first;
      } else if (rose || fell) {
        sign = rose && fell ? bothTouched : rose ? side : -side;
        exit[index] = sign === side ? upper : lower;
      } else {
        exit[index] = close[end];
      }
      signs[index] = sign;
      if (Number.isNaN(take + stop)) outcome[index] = Outcome.invalid;
      else outcome[index] = sign === 0 && rose ? Outcome.ambiguous : OUTCOME_BY_SIGN[sign + 1];
    }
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
