import type { Command } from 'commander';
import { METHODS } from '../../core/methods';
import { METHOD_OPTION, methodOptions } from '../../core/options/label-options';
import { SHARED_OPTIONS } from '../../core/options/shared-options';
import { READING_OPTIONS } from '../../data/reading-options';
import { addFlags } from '../flags';
import type { LabelFlags } from './run';

const EPILOGUE = `
Methods:
${METHODS.map(({ name, captures }) => `  ${name.padEnd(16)}${captures}`).join('\n')}

Examples:
  quantlabel label AAPL.csv
  quantlabel label BTC.csv --horizon 2h --take-profit 1% --stop-loss 1% --encoding classes
  quantlabel label prices/ --method vol-adjusted --out labelled/
  quantlabel label AAPL.triple-barrier.labels.json`;

export function addLabelCommand(program: Command): void {
  const command = program
    .command('label')
    .summary('label price files, or run recipes')
    .description('Label price files. Beside each, write the labelled file and the recipe that makes it again.')
    .argument('<file...>', 'a price file, a folder of them, or a recipe')
    .option('-o, --out <path>', 'The labelled file, a folder for several, or - for standard output and no recipe.')
    .option('--only-labels', 'Write only the time (in ISO), the symbol and the label columns.')
    .option('--force', 'Replace a file that is not our own unchanged output.')
    .option('--json', 'Print the summary as JSON.')
    .addHelpText('after', EPILOGUE)
    .action(async (files: string[], flags: LabelFlags) => (await import('./run')).runLabel(files, flags));
  addFlags(command, 'Method (in brackets: the methods that take an option, and their default):', {
    ...METHOD_OPTION,
    ...methodOptions(),
  });
  addFlags(command, 'All methods:', SHARED_OPTIONS);
  addFlags(command, 'Reading (settled from the file unless given):', READING_OPTIONS);
}
