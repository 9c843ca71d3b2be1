import type { Finding, Verdict } from '../finding';
import type { Facts } from '../python/analysis/facts';
import type { Split } from '../python/analysis/split';
import { keepOrder } from './fixes/order-fixes';
import { findingFor } from './reporting';
import type { Rule } from './rule';

const rule = 'shuffled-split';

export const shuffledSplit: Rule = {
  id: rule,
  severity: 'warning',
  summary: 'A shuffled split mixes labels that overlap in time.',
  find,
};

/** `barsPerRow` is for data of which only every so many bars are kept. */
export function judgeShuffle(horizon: number, barsPerRow = 1): Verdict {
  if (horizon <= barsPerRow) {
    const message =
      'The split is shuffled. These labels do not overlap, but the model trains on rows later than those it is tested on.';
    return { rule, severity: 'information', message, horizon, gap: 0 };
  }
  const message =
    `Labels look ${horizon} bars ahead but the split is shuffled: ` +
    `test labels share up to ${horizon - barsPerRow} of their ${horizon} bars with training labels.`;
  return { rule, severity: 'warning', message, horizon, gap: 0 };
}

function judgeSplit({ label: { bars, share = 0 }, barsPerRow }: Split): Verdict {
  if (bars < Infinity) return judgeShuffle(bars, barsPerRow);
  const message =
    `Labels look ${+(share * 100).toFixed(2)}% of the table's rows ahead but the split is shuffled: ` +
    'test labels share most of their bars with training labels.';
  return { rule, severity: 'warning', message, horizon: null, gap: 0 };
}

function find(facts: Facts): Finding[] {
  const shuffled = facts.splits.filter(({ order }) => order === 'shuffled');
  return shuffled.flatMap((split) => findingFor(split, judgeSplit(split), () => keepOrder(split, facts)));
}
