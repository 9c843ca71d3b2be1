import { type Command, Option as Flag } from 'commander';
import { flagOf, type Option, type OptionTable } from '../core/options/option';

/** Adds a flag for each option. Commander holds no defaults, so only what the user typed comes back. */
export function addFlags(command: Command, heading: string, table: OptionTable): Command {
  for (const [name, option] of Object.entries(table)) {
    const flag = flagOf(name);
    if (option.kind === 'switch' && option.default === true) {
      const help = `Do not ${option.help[0].toLowerCase()}${option.help.slice(1)}`;
      command.addOption(new Flag(flag).hideHelp());
      command.addOption(new Flag(flag.replace('--', '--no-'), help).helpGroup(heading));
    } else {
      command.addOption(new Flag(flag + placeholderOf(option), helpOf(option)).helpGroup(heading));
    }
  }
  return command;
}

function placeholderOf(option: Option): string {
  return option.kind === 'switch' ? '' : ` <${option.kind === 'rule' ? 'text' : option.kind}>`;
}

function helpOf(option: Option): string {
  const parts = [option.help];
  if (option.kind === 'choice') parts.push(`One of ${option.choices.join(', ')}.`);
  if ('examples' in option) parts.push(`Such as ${option.examples.join(' | ')}.`);
  if (option.default !== undefined && option.kind !== 'switch') parts.push(`Default: ${option.default}.`);
  return parts.join(' ');
}
