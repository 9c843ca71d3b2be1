import type { Command } from 'commander';
import { BOOTSTRAP_OPTIONS } from '../../core/bootstrap/bootstrap-options';
import { CV_OPTIONS } from '../../core/folds/cv-options';
import { READING_OPTIONS } from '../../data/reading-options';
import { addFlags } from '../flags';
import type { OutputFlags } from './deliver';

/** A command that reads a labelled file, knows its folds, and may write one file. */
export function labelledFileCommand(program: Command, name: string, out: string): Command {
  return program
    .command(name)
    .argument('<labelled>', 'a labelled file, or its recipe')
    .option('-o, --out <path>', out)
    .option('--force', 'Replace a file that is not our own unchanged output.');
}

export function addFoldFlags(command: Command): void {
  addFlags(command, "Folds (the recipe's cv stands in for these defaults):", CV_OPTIONS);
  addFlags(command, 'Reading (settled from the file unless given):', READING_OPTIONS);
}

export function addFoldsCommand(program: Command): void {
  const command = labelledFileCommand(program, 'folds', 'Write the rows of each split as JSON; - for standard output.')
    .summary('split a labelled file for cross-validation')
    .description('Split a labelled file by time, and purge each training label that overlaps a test period.')
    .action(async (file: string, flags: OutputFlags) => (await import('./run-folds')).runFolds(file, flags));
  addFoldFlags(command);
}

export function addBootstrapCommand(program: Command): void {
  const command = labelledFileCommand(program, 'bootstrap', 'Write the rows drawn as JSON; - for standard output.')
    .summary('draw the sequential bootstrap')
    .description('Draw labels with replacement, each as likely as it would be unique among those drawn so far.')
    .action(async (file: string, flags: OutputFlags) => (await import('./run-bootstrap')).runBootstrap(file, flags));
  addFlags(command, 'Bootstrap:', BOOTSTRAP_OPTIONS);
  addFoldFlags(command);
}
