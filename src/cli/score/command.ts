import type { Command } from 'commander';
import { PREDICTION_OPTIONS, TRADE_OPTIONS } from '../../core/scoring/score-options';
import { READING_OPTIONS } from '../../data/reading-options';
import { addFlags } from '../flags';
import type { ScoreFlags } from './run';

const EPILOGUE = `
Examples:
  quantlabel score BTC.triple-barrier.predictions.csv
  quantlabel score calls.csv --take-profit 1.5% --stop-loss 0.75% --horizon 24 --cost 0.1%`;

export function addScoreCommand(program: Command): void {
  const command = program
    .command('score')
    .summary("score a model's predictions")
    .description("Score a model's predicted classes or probabilities, as a classifier and as trades.")
    .argument('<predictions>', 'a file with prices and predictions')
    .option('--recipe <path>', 'The recipe of the labels. By default one beside the file that gives its labels.')
    .option('--prices <path>', 'A file with all the bars, where the predictions lack some or have no prices.')
    .option('--json', 'Print JSON, with the equity curve.')
    .addHelpText('after', EPILOGUE)
    .action(async (file: string, flags: ScoreFlags) => (await import('./run')).runScore(file, flags));
  addFlags(command, "Trades (the labels' recipe stands in for these defaults):", TRADE_OPTIONS);
  addFlags(command, 'Predictions (found by their names unless given):', PREDICTION_OPTIONS);
  addFlags(command, 'Reading (settled from the file unless given):', READING_OPTIONS);
}
