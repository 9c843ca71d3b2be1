import type { Finding, RuleId, Severity } from './finding';

export const RULES: Record<RuleId, { severity: Severity; summary: string }> = {
  'gap-below-horizon': {
    severity: 'warning',
    summary: 'The gap between training and test rows is shorter than the labels look ahead.',
  },
  'shuffled-split': { severity: 'warning', summary: 'A shuffled split mixes labels that overlap in time.' },
  'unpurged-folds': { severity: 'warning', summary: 'K-fold trains on labels that overlap the test fold.' },
  'future-in-features': { severity: 'warning', summary: 'A column that looks ahead is among the features.' },
  'unknown-as-class': { severity: 'information', summary: 'Rows whose future is unknown are given a class.' },
};

export const RULE_IDS = Object.keys(RULES) as RuleId[];

/** Each rule has a section there, headed by its id. The path is from the package's root. */
export const RULES_PAGE = 'docs/leakage-rules.md';

export const LEVELS = ['error', 'warning', 'information', 'off'] as const;
export type Level = (typeof LEVELS)[number];

export interface CheckSettings {
  levels: Partial<Record<RuleId, Level>>;
  /** In bars, for labels whose horizon cannot be inferred. */
  horizon?: number;
}

/** A finding with the severity that the user chose for its rule. */
export type Problem = Omit<Finding, 'severity'> & { severity: Exclude<Level, 'off'> };

export function applyLevels(findings: Finding[], levels: CheckSettings['levels']): Problem[] {
  return findings.flatMap((finding) => {
    const level = levels[finding.rule] ?? finding.severity;
    // A rule's mild case, such as a one-bar label with no gap, is not raised along with its leaks.
    const mild = finding.severity !== RULES[finding.rule].severity;
    return level === 'off' ? [] : [{ ...finding, severity: mild ? finding.severity : level }];
  });
}
