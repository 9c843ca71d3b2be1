import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../../core/input-error';
import { explainFileError } from '../../data/file-error';
import { isConfig, kindOf, MAX_CONFIG_LENGTH } from './file-kind';

const MAX_NOTEBOOK_BYTES = 500_000_000;
const MAX_SCRIPT_BYTES = 5_000_000;

/** The text of a file to check. A config file that is large enough to be data reads as empty. */
export function readText(file: string): string {
  const kind = kindOf(file);
  try {
    const status = statSync(file);
    if (!status.isFile()) throw new InputError('It is not a file.');
    if (isConfig(kind) && status.size > MAX_CONFIG_LENGTH) return '';
    const limit = kind === 'notebook' ? MAX_NOTEBOOK_BYTES : MAX_SCRIPT_BYTES;
    if (status.size > limit) throw new InputError(`It is over ${limit / 1e6} MB, too large to check.`);
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw explainFileError(error, 'read', 'it');
  }
}

/** For files that the checked code only mentions. */
export function readTextIfPossible(file: string): string | undefined {
  try {
    return readText(file);
  } catch {
    return undefined;
  }
}
