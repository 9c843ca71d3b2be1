import { InputError } from '../core/input-error';
import { printable } from './terminal';

/** One message on stderr: exit code 2 for bad input, 3 for a fault of ours. */
export function reportFailure(error: unknown): void {
  const badInput = error instanceof InputError;
  const message = badInput
    ? error.message
    : `unexpected failure: ${error instanceof Error ? error.stack : String(error)}`;
  process.stderr.write(`quantlabel: ${printable(message)}\n`);
  process.exitCode = badInput ? 2 : 3;
}
