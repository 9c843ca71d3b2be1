import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../core/input-error';
import { isDataFile } from '../data/file-names';
import { explainFileError } from '../data/file-error';
import { recipeOf } from '../data/recipe/recipe-file';

export function isFolder(file: string): boolean {
  try {
    return statSync(file).isDirectory();
  } catch {
    // Reading it will say what is wrong with it.
    return false;
  }
}

/** A file stands for itself, and a folder for the data files directly in it, but for those that we wrote. */
export function filesToLabel(given: string): string[] {
  if (!isFolder(given)) return [given];
  let names: string[];
  try {
    names = readdirSync(given).filter((name) => isDataFile(name) && !name.startsWith('.'));
  } catch (error) {
    throw explainFileError(error, 'read', given);
  }
  const files = names.sort().map((name) => path.join(given, name));
  const sources = files.filter((file) => !isFolder(file) && !recipeOf(file));
  if (sources.length === 0) throw new InputError(`${given} holds no data files to label.`);
  return sources;
}
