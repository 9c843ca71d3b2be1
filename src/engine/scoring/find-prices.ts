import { existsSync } from 'node:fs';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import type { PriceFile } from '../../data/price-file';
import { outputPathOf, recipeOf, sourcePathOf } from '../../data/recipe/recipe-file';
import { hasColumn, nameOf, placeOfBar } from '../training/file-words';
import { readDerived } from '../training/labelled-file';
import { reachOf } from '../training/reach';
import type { FoundRecipe } from './find-recipe';
import { joinPrices } from './join-prices';

interface Priced {
  file: PriceFile;
  /** The file that lent its bars. */
  prices?: string;
  /** Why trades cannot be followed. */
  lack?: string;
}

/** A script often saves only some rows and columns. The rest come from `given`, or from the files of the recipe. */
export async function withPrices(
  own: PriceFile,
  given: string | undefined,
  namesake: FoundRecipe | undefined,
  crew: Crew,
): Promise<Priced> {
  async function joined(prices: string): Promise<Priced> {
    const lender = await readDerived({ path: prices }, recipeOf(prices) ?? namesake?.recipe, {}, crew);
    if (lender.columns.close === undefined) throw new InputError(`${nameOf(lender)} has no closing prices.`);
    return { file: joinPrices(own, lender), prices };
  }

  if (given !== undefined) return joined(given);
  const lack = lackOf(own);
  const wanted = namesake && own.bars.timed && (lack !== undefined || mayBePartial(own, namesake));
  const prices = wanted ? pricesOf(namesake) : undefined;
  if (prices === undefined) return { file: own, lack };
  try {
    return await joined(prices);
  } catch (error) {
    // The predictions are for other bars than were labelled, and bring their own prices.
    if (error instanceof InputError && lack === undefined) return { file: own };
    throw error;
  }
}

const showsHoles = (file: PriceFile) => hasColumn(file, 'label_end') && hasColumn(file, 'label_bars');

function lackOf(file: PriceFile): string | undefined {
  if (file.columns.close === undefined) return 'The file has no prices';
  if (!showsHoles(file)) return undefined;
  const counts = file.numbers('label_bars');
  const { firstHole } = reachOf(file, (bar) => counts[bar] > 0);
  return firstHole === undefined ? undefined : `Bars have been taken out after ${placeOfBar(file, firstHole)}`;
}

/** Whether it could lack bars unnoticed, or lacks prices that the labels were made from. */
function mayBePartial(file: PriceFile, { recipe }: FoundRecipe): boolean {
  const lacks = (role: keyof PriceFile['columns']) => !!recipe.columns?.[role] && file.columns[role] === undefined;
  return !showsHoles(file) || (['open', 'high', 'low', 'adjustedClose'] as const).some(lacks);
}

function pricesOf({ path, recipe }: FoundRecipe): string | undefined {
  const labelled = recipe.output?.onlyLabels ? [] : [outputPathOf(path, recipe)];
  return [...labelled, sourcePathOf(path, recipe)].find(existsSync);
}
