import * as fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { InputError } from '../../core/input-error';
import { explainFileError } from '../../data/file-error';
import { Draft } from '../saving/draft';

/** Ends the JSON that we write, and tells that nobody has changed it since. */
const sealOf = (crc: number) => `,\n  "crc32": ${crc}\n}\n`;

export interface Target {
  out: string;
  /** Replace a file that is not our own unchanged output. */
  force?: boolean;
}

/** A JSON object of `fields` and then one long list, an item a line. */
export function* jsonWithList(fields: object, name: string, items: Iterable<string>): Generator<string> {
  const head = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${JSON.stringify(value)},\n`,
  );
  let crc = 0;
  const counted = (text: string) => ((crc = crc32(text, crc)), text);
  yield counted(`{\n${head.join('')}  "${name}": [`);
  let before = '';
  for (const item of items) {
    yield counted(`${before}\n    ${item}`);
    before = ',';
  }
  yield counted('\n  ]');
  yield sealOf(crc);
}

/** Writes a file whole or not at all, and never over `input`. An InputError for `force` names a file in the way. */
export function writeResult({ out, force }: Target, input: string, pieces: Iterable<string>): void {
  let draft: Draft | undefined;
  try {
    const found = fs.statSync(out, { throwIfNoEntry: false, bigint: true });
    const source = fs.statSync(input, { throwIfNoEntry: false, bigint: true });
    if (found && !found.isFile()) throw new InputError(`Cannot write ${out}: it is not an ordinary file.`);
    if (found && found.ino === source?.ino && found.dev === source.dev) {
      throw new InputError(`${out} is the input, which is never changed. Choose another name.`);
    }
    if (found && !force && !isSealed(out)) throw new InputError(`${out} exists, and may hold work of yours.`, 'force');
    draft = new Draft(out);
    for (const piece of pieces) fs.writeFileSync(draft.fd, piece);
    draft.publish();
  } catch (error) {
    throw explainFileError(error, 'write', out);
  } finally {
    draft?.discard();
  }
}

function isSealed(file: string): boolean {
  if (fs.statSync(file).size > 2 ** 30) return false;
  const bytes = fs.readFileSync(file);
  const body = bytes.lastIndexOf(',\n  "crc32"');
  return (
    body > 0 && bytes.length - body < 32 && bytes.toString('utf8', body) === sealOf(crc32(bytes.subarray(0, body)))
  );
}
