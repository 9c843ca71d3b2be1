import { printJson } from '../../terminal';
import { type Report, shownPath } from '../report';

export function printList({ problems }: Report): void {
  printJson(
    problems.map(({ rule, severity, place, horizon, gap, message }) => ({
      rule,
      severity,
      file: shownPath(place.file),
      line: place.start.line + 1,
      cell: place.cell,
      horizon,
      gap,
      message,
    })),
  );
}
