import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { Labeller } from '../../core/labelling/labeller';
import { resolveOptions } from '../../core/options/label-options';
import type { PriceFile } from '../../data/price-file';
import { isRecipePath, type Recipe, RECIPE_EXTENSION } from '../../data/recipe/recipe';
import { readRecipe } from '../../data/recipe/recipe-file';
import { hasColumn } from '../training/file-words';

const MOST_RECIPES_TRIED = 12;
const AGREEMENT = 0.95;

export interface FoundRecipe {
  path: string;
  recipe: Recipe;
  /** Whether the file is named after it, as `a.meta.predictions.csv` is after `a.meta.labels.json`. */
  namesake: boolean;
}

/** The sound recipes in a file's folder: its closest namesake first, then some with other options. */
export function recipesBeside(file: string): FoundRecipe[] {
  const [folder, own] = [path.dirname(file), path.basename(file)];
  const isNamesake = (name: string) => {
    const stem = name.slice(0, -RECIPE_EXTENSION.length);
    return own.startsWith(stem) && /^[._-]/.test(own.slice(stem.length));
  };
  const names = readdirSync(folder).filter(isRecipePath);
  const namesake = names.filter(isNamesake).sort((a, b) => b.length - a.length)[0] as string | undefined;
  const byOptions = new Map<string, FoundRecipe>();
  for (const name of namesake === undefined ? names : [namesake, ...names]) {
    if (byOptions.size === MOST_RECIPES_TRIED) break;
    try {
      const found = {
        path: path.join(folder, name),
        recipe: readRecipe(path.join(folder, name)),
        namesake: name === namesake,
      };
      const key = JSON.stringify(resolveOptions(found.recipe.options));
      if (!byOptions.has(key)) byOptions.set(key, found);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [...byOptions.values()];
}

/**
 * Whether the recipe gives this file's labels again from its prices; undefined where that cannot be tried. Only the
 * newer half counts, since in a file that was cut from a longer one the ATR and sigma take a while to agree.
 */
export async function reproduces({ recipe }: FoundRecipe, file: PriceFile, crew: Crew): Promise<boolean | undefined> {
  const has = (name: string) => hasColumn(file, name);
  if (file.columns.close === undefined || !has('label') || !(has('label_bars') || has('label_outcome')))
    return undefined;
  try {
    const side = recipe.options.side !== undefined && has('label_side') ? { side: 'column:label_side' } : {};
    const options = resolveOptions({ ...recipe.options, ...side, events: 'all' });
    const made = await new Labeller(file.bars, file, crew).label(options);
    const pairs = Object.entries({ label: made.label, label_bars: made.span, label_return: made.returns })
      .filter(([name]) => has(name))
      .map(([name, ours]) => [file.numbers(name), ours]);
    let [compared, agreed] = [0, 0];
    for (const { from, to } of file.bars.series) {
      for (let bar = (from + to) >> 1; bar < to; bar++) {
        if (made.span[bar] === 0 || Number.isNaN(pairs[0][0][bar])) continue;
        compared++;
        agreed += +pairs.every(([theirs, ours]) => !(Math.abs(theirs[bar] - ours[bar]) > 0.01 * Math.abs(ours[bar])));
      }
    }
    return compared > 0 ? agreed >= AGREEMENT * compared : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
