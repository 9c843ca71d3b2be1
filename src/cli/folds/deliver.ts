import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../core/input-error';
import { writeResult } from '../../engine/training/write-result';
import { print } from '../terminal';

export interface OutputFlags {
  out?: string;
  force?: boolean;
  [option: string]: unknown;
}

/** Prints `summary` and writes `result` to `--out`; or, where that is `-`, prints the result alone. */
export async function deliver(
  { out, force }: OutputFlags,
  input: string,
  summary: string[],
  result: () => Iterable<string>,
) {
  try {
    if (out === '-') return await pipeline(Readable.from(result()), process.stdout, { end: false });
    if (out !== undefined) writeResult({ out, force }, input, result());
  } catch (error) {
    // The reader of a pipe, such as `head`, has seen enough.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    const inTheWay = error instanceof InputError && error.option === 'force';
    throw inTheWay ? new InputError(`${error.message} Use --force to replace it.`) : error;
  }
  print(out === undefined ? summary : [...summary, `Wrote ${out}`]);
}
