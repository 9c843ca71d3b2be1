import { pathToFileURL } from 'node:url';
import { displayName, version } from '../../../../package.json';
import { type Problem, RULE_IDS, RULES, RULES_PAGE } from '../../../leakage/catalogue';
import type { Place } from '../../../leakage/finding';
import { printJson } from '../../terminal';
import { isWithin, regionOf, type Report, shownPath } from '../report';

const LEVELS = { error: 'error', warning: 'warning', information: 'note' };

export function printSarif({ problems, failures }: Report): void {
  const rules = RULES.map(({ id, summary, severity }) => ({
    id,
    shortDescription: { text: summary },
    help: { text: `${summary} See ${RULES_PAGE}#${id} in the quantlabel package.` },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const toolExecutionNotifications = failures.map(({ file, message }) => ({
    level: 'error',
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: artifactOf(file) } }],
  }));
  printJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: displayName, version, rules } },
        invocations: [{ executionSuccessful: failures.length === 0, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: problems.map(resultOf),
      },
    ],
  });
}

function resultOf({ rule, severity, message, place, related, horizon, gap }: Problem) {
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [locationOf(place)],
    relatedLocations: related.map((each, id) => ({ id, ...locationOf(each.place), message: messageOf(each.message) })),
    properties: { horizon, gap, cell: place.cell },
  };
}

/** In a SARIF message, brackets can make a link and braces a placeholder. */
function messageOf(text: string) {
  return { text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function locationOf(place: Place) {
  return { physicalLocation: { artifactLocation: artifactOf(place.file), region: regionOf(place) } };
}

function artifactOf(file: string) {
  if (!isWithin('.', file)) return { uri: pathToFileURL(file).href };
  return { uri: shownPath(file).split('/').map(encodeURIComponent).join('/') };
}
