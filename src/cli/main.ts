#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addCheckCommand } from './check/command';
import { reportFailure } from './failure';
import { addBootstrapCommand, addFoldsCommand } from './folds/command';
import { addInspectCommand } from './inspect/command';
import { addLabelCommand } from './label/command';
import { addPythonCommand } from './python/command';
import { addScoreCommand } from './score/command';

const program = new Command('quantlabel')
  .description('Label price data for machine learning, and catch cross-validation leaks.')
  .version(version)
  .exitOverride();

// Each command declares its flags here and imports its work only when it runs.
addLabelCommand(program);
addInspectCommand(program);
addCheckCommand(program);
addFoldsCommand(program);
addBootstrapCommand(program);
addPythonCommand(program);
addScoreCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFailure(error);
});
