import type { Problem } from '../../../leakage/catalogue';
import { tally } from '../../../leakage/tally';
import { print } from '../../terminal';
import { regionOf, type Report, shownPath, shownPlace } from '../report';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice' };

/** Workflow commands, which GitHub Actions turns into annotations. */
export function printGithub({ problems, checked, failures }: Report): void {
  print([
    ...problems.map(annotationOf),
    ...failures.map(({ file, message }) => command('error', { file: shownPath(file) }, message)),
    tally(problems, checked, failures.length),
  ]);
}

function annotationOf({ severity, rule, place, message, related }: Problem): string {
  const { startLine, endLine, startColumn, endColumn } = regionOf(place);
  // GitHub takes columns only for an annotation on one line.
  const columns = startLine === endLine && startColumn && endColumn ? { col: startColumn, endColumn } : undefined;
  const lines = [
    place.cell === null ? message : `${shownPlace(place)}: ${message}`,
    ...related.map((each) => `${shownPlace(each.place)}: ${each.message}`),
  ];
  const properties = { file: shownPath(place.file), line: startLine, endLine, ...columns, title: rule };
  return command(COMMANDS[severity], properties, lines.join('\n'));
}

function command(name: string, properties: Record<string, string | number>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${pairs.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
