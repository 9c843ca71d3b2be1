import type { Summary } from '../../src/core/summary';
import { formatCount, formatShare } from '../../src/core/wording';

/** What a cell of the sweep can show. */
export interface Measure {
  title: string;
  help: string;
  /** Null where these labels have no such figure. */
  of(summary: Summary): number | null;
  format(value: number): string;
  /** Shades go by ratio, where values span orders of magnitude. */
  logarithmic?: boolean;
}

const percent = (share: number) => formatShare(share).replace('100.0', '100');

export const MEASURES: Measure[] = [
  {
    title: 'Balance',
    help: 'Entropy as a share of its most: 100% where all classes are equally common.',
    of: ({ entropy, classes }) => (entropy === null ? null : entropy / Math.log2(classes.length)),
    format: percent,
  },
  {
    title: 'Timeout share',
    help: 'The labels that reach no barrier, or stay flat.',
    of: ({ outcomes, labelled }) => ((outcomes.timeout ?? 0) + (outcomes.flat ?? 0)) / labelled,
    format: percent,
  },
  {
    title: 'Effective sample size',
    help: 'How many independent labels these are worth.',
    of: ({ effectiveSampleSize }) => effectiveSampleSize,
    format: (size) => formatCount(Math.round(size)),
    logarithmic: true,
  },
  {
    title: 'Ambiguous share',
    help: 'The events left without a label since one bar touches both barriers.',
    of: ({ outcomes: { ambiguous = 0 }, labelled }) => ambiguous / (labelled + ambiguous),
    format: percent,
  },
];
