import type { BarColumns, Bars } from '../bars';
import type { Crew } from '../crew';
import { Labeller } from '../labelling/labeller';
import { Outcome } from '../labels';
import { parseDistance } from '../options/distance';
import { resolveOptions } from '../options/label-options';
import { Ruler } from '../volatility/ruler';
import type { TradeOptions } from './score-options';

export interface Trade {
  /** Of the call, and of the exit. */
  bar: number;
  end: number;
  side: number;
  entry: number;
  /** After the cost, as a share of the entry price. */
  gain: number;
  /** `ambiguous` is a stop-loss in a bar that also touched the take-profit. */
  outcome: Outcome;
}

export interface Ledger {
  /** Series after series, oldest first. */
  trades: Trade[];
  /** Calls to trade that were not followed, by the reason. */
  untraded: { inTrade: number; warmup: number; incomplete: number; invalid: number };
}

/** Follows `sides` with one trade at a time in each symbol. A trade is the meta-label of its call. */
export async function trade(
  prices: BarColumns & { bars: Bars },
  sides: Float64Array,
  options: TradeOptions,
  crew: Crew,
): Promise<Ledger> {
  const { bars } = prices;
  const labeller = new Labeller(bars, { ...prices, numbersOrWords: () => sides }, crew);
  // A trade cannot be taken back because its outcome is unclear, so it counts as the worse of the two.
  const meta = resolveOptions({ ...options, method: 'meta', side: 'column:call', bothTouched: 'stop-loss' });
  const undecided = await labeller.label({ ...meta, bothTouched: 'skip' });
  const outcomes = undecided.outcome.slice();
  const { span, returns, label } = await labeller.label(meta, undecided);
  const cost = parseDistance(options.cost);
  const costs = new Ruler(cost, labeller.scalesFor([cost], meta));

  const { trades, untraded }: Ledger = { trades: [], untraded: { inTrade: 0, warmup: 0, incomplete: 0, invalid: 0 } };
  for (let bar = 0, freeFrom = 0; bar < sides.length; bar++) {
    if (sides[bar] === 0) continue;
    const outcome = outcomes[bar] as Outcome;
    if (bar < freeFrom) untraded.inTrade++;
    else if (outcome === Outcome.warmup) untraded.warmup++;
    else if (outcome === Outcome.incomplete) untraded.incomplete++;
    else if (span[bar] === 0 || Number.isNaN(returns[bar])) untraded.invalid++;
    else {
      const entry = options.entry === 'next-open' ? bars.open[bar + 1] : bars.close[bar];
      const net = returns[bar] - costs.at(bar, entry) / entry;
      freeFrom = bar + span[bar];
      // The label knows whether a gain is more than rounding.
      trades.push({
        bar,
        end: freeFrom,
        side: sides[bar],
        entry,
        gain: label[bar] > 0 ? net : Math.min(net, 0),
        outcome,
      });
    }
  }
  return { trades, untraded };
}
