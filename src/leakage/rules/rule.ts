import type { Finding, Severity } from '../finding';
import type { Facts } from '../python/analysis/facts';

export interface Rule {
  /** As comments, settings and the manual spell it. */
  id: string;
  severity: Severity;
  summary: string;
  /** Its findings in a Python document. */
  find(facts: Facts): Finding[];
}
