import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/input-error';
import { splitExtension } from '../file-names';
import { explainFileError } from '../file-error';
import { parseRecipe, type Recipe, RECIPE_EXTENSION, recipePathOf } from './recipe';

const LARGEST_RECIPE = 2 ** 20;

export function readRecipe(file: string): Recipe {
  try {
    if (statSync(file).size > LARGEST_RECIPE) throw new InputError('It is over 1 MB, so it is no recipe.');
    return parseRecipe(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${file}: ${error.message}`)
      : explainFileError(error, 'read', file);
  }
}

/** The recipe beside a labelled file, if there is a sound one and it is that file's. */
export function recipeOf(labelledFile: string): Recipe | undefined {
  const file = recipePathOf(labelledFile);
  if (!existsSync(file)) return undefined;
  try {
    const recipe = readRecipe(file);
    return outputPathOf(file, recipe) === path.resolve(labelledFile) ? recipe : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function sourcePathOf(recipeFile: string, recipe: Recipe): string {
  return path.resolve(path.dirname(recipeFile), recipe.source.path);
}

/** Always beside the recipe and named like it: a copied recipe gets its own output, and none can aim at another file. */
export function outputPathOf(recipeFile: string, recipe: Recipe): string {
  const [, extension] = splitExtension(recipe.output?.path ?? recipe.source.path);
  return path.resolve(recipeFile.slice(0, -RECIPE_EXTENSION.length) + extension);
}
