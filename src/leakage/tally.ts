import { counted } from '../core/wording';
import type { Problem } from './catalogue';

const NOUNS = { error: 'error', warning: 'warning', information: 'note' };

/** Such as "Checked 12 files: 2 warnings, 1 note". */
export function tally(problems: Problem[], checked: number, failed: number): string {
  const counts = Object.entries(NOUNS).flatMap(([severity, noun]) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count > 0 ? [counted(count, noun)] : [];
  });
  const failures = failed > 0 ? `; ${counted(failed, 'file')} could not be checked` : '';
  return `Checked ${counted(checked, 'file')}: ${counts.join(', ') || 'no leaks found'}${failures}`;
}
