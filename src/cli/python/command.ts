import type { Command } from 'commander';
import { PYTHON_OPTIONS } from '../../engine/python/python-options';
import { addFlags } from '../flags';
import { addFoldFlags, labelledFileCommand } from '../folds/command';
import type { OutputFlags } from '../folds/deliver';

const EPILOGUE = `
Examples:
  quantlabel python AAPL.triple-barrier.csv --library polars
  quantlabel python AAPL.triple-barrier.csv --notebook
  quantlabel python AAPL.triple-barrier.csv --notebook --model lightgbm --out train.py`;

export function addPythonCommand(program: Command): void {
  const out = 'A .py or .ipynb file, or - for standard output. By default a notebook goes beside the labelled file.';
  const command = labelledFileCommand(program, 'python', out)
    .summary('write Python that trains on a labelled file')
    .description('Write Python that loads a labelled file and gives scikit-learn its weights and a purged splitter.')
    .addHelpText('after', EPILOGUE)
    .action(async (file: string, flags: OutputFlags) => (await import('./run')).runPython(file, flags));
  addFlags(command, 'Code:', PYTHON_OPTIONS);
  addFoldFlags(command);
}
