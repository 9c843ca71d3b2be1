import type { Finding } from './finding';
import { futureInFeatures } from './rules/future-in-features';
import { gapBelowHorizon } from './rules/gap-below-horizon';
import { shuffledSplit } from './rules/shuffled-split';
import { unknownAsClass } from './rules/unknown-as-class';
import { unpurgedFolds } from './rules/unpurged-folds';

export const RULES = [gapBelowHorizon, shuffledSplit, unpurgedFolds, futureInFeatures, unknownAsClass];

export const RULE_IDS = RULES.map(({ id }) => id);

/** Each rule has a section there, headed by its id. The path is from the package's root. */
export const RULES_PAGE = 'docs/leakage-rules.md';

export const LEVELS = ['error', 'warning', 'information', 'off'] as const;
export type Level = (typeof LEVELS)[number];

export interface CheckSettings {
  levels: Partial<Record<string, Level>>;
  /** In bars, for labels whose horizon cannot be inferred. */
  horizon?: number;
}

/** A finding with the severity that the user chose for its rule. */
export type Problem = Omit<Finding, 'severity'> & { severity: Exclude<Level, 'off'> };

export function applyLevels(findings: Finding[], levels: CheckSettings['levels']): Problem[] {
  return findings.flatMap((finding) => {
    const level = levels[finding.rule] ?? finding.severity;
    // A rule's mild case, such as a one-bar label with no gap, is not raised along with its leaks.
    const mild = RULES.some(({ id, severity }) => id === finding.rule && severity !== finding.severity);
    return level === 'off' ? [] : [{ ...finding, severity: mild ? finding.severity : level }];
  });
}
