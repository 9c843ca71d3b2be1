import type { Finding, Verdict } from '../finding';
import type { Facts } from '../python/analysis/facts';
import { keepOrder } from './fixes/order-fixes';
import { findingFor } from './reporting';
import type { Rule } from './rule';

const rule = 'unpurged-folds';

export const unpurgedFolds: Rule = {
  id: rule,
  severity: 'warning',
  summary: 'K-fold trains on labels that overlap the test fold.',
  find,
};

/** `name` is what makes the folds. `barsPerRow` is for data of which only every so many bars are kept. */
export function judgeFolds(horizon: number, name = 'K-fold', barsPerRow = 1): Verdict {
  if (horizon <= barsPerRow) {
    const message = `These labels do not overlap, but ${name} trains on rows later than those it tests on.`;
    return { rule, severity: 'information', message, horizon, gap: 0 };
  }
  const message =
    `Labels look ${horizon} bars ahead but ${name} does not purge: ` +
    `${Math.ceil(horizon / barsPerRow)} training labels on each side of a test fold overlap it.`;
  return { rule, severity: 'warning', message, horizon, gap: 0 };
}

function find(facts: Facts): Finding[] {
  const folds = facts.splits.filter(({ order }) => order === 'folds');
  return folds.flatMap((split) => {
    const verdict = judgeFolds(split.label.bars, split.splitter?.name, split.barsPerRow);
    return findingFor(split, verdict, () => keepOrder(split, facts));
  });
}
