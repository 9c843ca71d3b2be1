import { existsSync } from 'node:fs';
import { resolveOptions } from '../../core/options/label-options';
import { isRecipePath, recipePathOf } from '../../data/recipe/recipe';
import { outputPathOf, readRecipe, recipeOf, sourcePathOf } from '../../data/recipe/recipe-file';
import type { Destination } from './label-panel';
import type { PanelSettings } from './protocol';

/** A recipe or a labelled file stands for its source, with its settings. Any other file stands for itself. */
export function originOf(file: string): { source: string; settings?: PanelSettings; destination?: Destination } {
  const recipeFile = isRecipePath(file) ? file : recipePathOf(file);
  const recipe = isRecipePath(file) ? readRecipe(file) : recipeOf(file);
  if (!recipe) return { source: file };
  const source = sourcePathOf(recipeFile, recipe);
  const options = resolveOptions(recipe.options);
  // A labelled file that has lost its source still holds the prices.
  if (file !== recipeFile && !existsSync(source)) return { source: file, settings: { reading: {}, options } };
  return {
    source,
    settings: { reading: recipe.reading ?? {}, options, cv: recipe.cv },
    destination: {
      method: options.method,
      out: outputPathOf(recipeFile, recipe),
      onlyLabels: recipe.output?.onlyLabels,
    },
  };
}
