import type { Finding } from '../finding';
import type { Facts } from '../python/analysis/facts';
import { futureInFeatures } from './future-in-features';
import { gapBelowHorizon } from './gap-below-horizon';
import { shuffledSplit } from './shuffled-split';
import { unknownAsClass } from './unknown-as-class';
import { unpurgedFolds } from './unpurged-folds';

const RULES: ((facts: Facts) => Finding[])[] = [
  gapBelowHorizon,
  shuffledSplit,
  unpurgedFolds,
  futureInFeatures,
  unknownAsClass,
];

/** Code that runs several times, as for each of several horizons, gets the worst of its findings. */
export function applyRules(facts: Facts): Finding[] {
  const worst = new Map<string, Finding>();
  const weightOf = ({ severity, horizon }: Finding) => (severity === 'warning' ? (horizon ?? 0) : -1);
  for (const finding of RULES.flatMap((rule) => rule(facts))) {
    const key = JSON.stringify([finding.rule, finding.place]);
    const other = worst.get(key);
    if (!other || weightOf(finding) > weightOf(other)) worst.set(key, finding);
  }
  return [...worst.values()];
}
