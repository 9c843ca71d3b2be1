import type { Problem } from '../../../leakage/catalogue';
import { tally } from '../../../leakage/tally';
import { print } from '../../terminal';
import { type Report, shownPlace } from '../report';

export function printText({ problems, checked, failures }: Report): void {
  print([...problems.flatMap(linesOf), tally(problems, checked, failures.length)]);
}

function linesOf({ place, severity, message, rule, related }: Problem): string[] {
  return [
    `${shownPlace(place)}: ${severity}: ${message} [${rule}]`,
    ...related.map((each) => `  ${shownPlace(each.place)}: ${each.message}`),
  ];
}
