import * as fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { InputError } from '../../core/input-error';
import { splitExtension } from '../../data/file-names';
import { isRecipePath, recipePathOf } from '../../data/recipe/recipe';
import { recipeOf } from '../../data/recipe/recipe-file';

/** `AAPL.csv` gives `AAPL.triple-barrier.csv`. */
export function defaultOutputPath(source: string, method: string): string {
  const [stem, extension] = splitExtension(source);
  return `${stem}.${method}${extension || '.csv'}`;
}

/**
 * Throws unless `output` and its recipe may be written. An InputError whose option is `force` means that a file which
 * is not our own unchanged output stands in the way: the user may allow that. The source is never replaced.
 */
export function checkTarget(output: string, source: string, force: boolean): void {
  if (isRecipePath(output)) throw new InputError(`${output} is the name of a recipe. Name the labelled file instead.`);
  const recipeFile = recipePathOf(output);
  const stat = (file: string) => fs.statSync(file, { throwIfNoEntry: false, bigint: true });
  const original = stat(source);
  for (const file of [output, recipeFile]) {
    const found = stat(file);
    if (found && !found.isFile()) throw new InputError(`Cannot write ${file}: it is not an ordinary file.`);
    if (found && found.ino === original?.ino && found.dev === original.dev) {
      throw new InputError(`${file} is the source, which is never changed. Choose another name.`);
    }
  }
  if (force) return;

  const recipe = recipeOf(output);
  const found = stat(output);
  if (found && !recipe) throw new InputError(`${output} exists, and has no recipe to show that it is ours.`, 'force');
  if (found && (Number(found.size) !== recipe?.output?.bytes || checksum(output) !== recipe.output.crc32)) {
    throw new InputError(`${output} has changed since it was saved.`, 'force');
  }
  if (!recipe && stat(recipeFile))
    throw new InputError(`${recipeFile} exists, and is not this output's recipe.`, 'force');
}

function checksum(file: string): number {
  const fd = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(2 ** 20);
    let crc = 0;
    for (let size; (size = fs.readSync(fd, buffer)) > 0;) crc = crc32(buffer.subarray(0, size), crc);
    return crc;
  } finally {
    fs.closeSync(fd);
  }
}
