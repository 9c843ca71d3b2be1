import { type Command, InvalidArgumentError, Option as Flag } from 'commander';
import { type CheckSettings, LEVELS, RULE_IDS, RULES } from '../../leakage/catalogue';

const FORMATS = ['text', 'json', 'sarif', 'github'] as const;

export interface CheckFlags {
  format: (typeof FORMATS)[number];
  horizon?: number;
  severity?: CheckSettings['levels'];
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .summary('find leaks in Python code and config files')
    .description(
      'Find leaks in Python scripts, notebooks and config files, without running them. ' +
        'Exits with 1 if there is a warning, and with 2 if a file could not be checked.',
    )
    .argument('[paths...]', 'Files, or folders to search. Virtual environments and what Git ignores are skipped.', [
      '.',
    ])
    .addOption(new Flag('--format <format>', 'How to print the findings.').choices(FORMATS).default('text'))
    .option('--horizon <bars>', 'How far labels look ahead, where the code does not show it.', parseHorizon)
    .option('--severity <rule=level>', `A rule's level: ${LEVELS.join(', ')}. May be repeated.`, addLevel)
    .addHelpText('after', ['\nRules:', ...RULES.map(({ id, summary }) => `  ${id.padEnd(20)}${summary}`)].join('\n'))
    .action(async (paths: string[], flags: CheckFlags) => (await import('./run')).runCheck(paths, flags));
}

function parseHorizon(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number of bars, 1 or more.');
  return Number(text);
}

function addLevel(text: string, levels: CheckFlags['severity']): CheckFlags['severity'] {
  const [name, value] = text.toLowerCase().split(/\s*=\s*/);
  const rule = RULE_IDS.find((each) => each === name);
  const level = LEVELS.find((each) => each === value);
  if (!rule) throw new InvalidArgumentError(`The rules are ${RULE_IDS.join(', ')}.`);
  if (!level) throw new InvalidArgumentError(`Write ${rule}=LEVEL, with one of ${LEVELS.join(', ')}.`);
  return { ...levels, [rule]: level };
}
