import type { Command } from 'commander';
import type { RawValues } from '../../core/options/option';
import { READING_OPTIONS } from '../../data/reading-options';
import { addFlags } from '../flags';

export function addInspectCommand(program: Command): void {
  const command = program
    .command('inspect')
    .summary('show how a price file is read')
    .description('Show how a price file is read: the columns that are used, its series, and what was found on the way.')
    .argument('<file>', 'a price file')
    .option('--json', 'Print JSON.')
    .action(async (file: string, flags: RawValues) => (await import('./run')).runInspect(file, flags));
  addFlags(command, 'Reading (settled from the file unless given):', READING_OPTIONS);
}
