import path from 'node:path';
import type { Crew } from '../../core/crew';
import { resolveOptions } from '../../core/options/label-options';
import type { RawValues } from '../../core/options/option';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Note, PriceFile, Source } from '../../data/price-file';
import { explainFileError } from '../../data/file-error';
import { readRecipe } from '../../data/recipe/recipe-file';
import { readDerived } from '../training/labelled-file';
import { withPrices } from './find-prices';
import { type FoundRecipe, recipesBeside, reproduces } from './find-recipe';
import type { Companions } from './report';
import { isScored } from './spellings';

/** A file of predictions, with all that could be found about its labels and its prices. */
export interface PredictionsFile {
  file: PriceFile;
  /** The files that were used. */
  companions: Companions;
  /** How the labels were made. */
  labelled: LabelOptions | undefined;
  /** Whether every bar's prices are there, to follow trades through. */
  tradable: boolean;
  notes: Note[];
}

export async function openPredictions(
  source: Source,
  given: Companions,
  reading: RawValues,
  crew: Crew,
): Promise<PredictionsFile> {
  const candidates = candidatesFor(source.path, given.recipe);
  const namesake = candidates.find((each) => each.namesake);
  const own = await readDerived(source, namesake?.recipe, reading, crew, isScored);
  const { file, prices, lack } = await withPrices(own, given.prices, namesake, crew);
  const tradable = lack === undefined;
  const notes: Note[] = tradable
    ? []
    : [{ severity: 'warning', message: `${lack}, so no trades were followed. Give all the bars with --prices.` }];

  let found = namesake;
  if (given.recipe === undefined && tradable) {
    found = await firstToReproduce(
      given.prices === undefined ? candidates : [...candidates, ...candidatesFor(given.prices)],
      file,
      crew,
    );
    if (namesake && found !== namesake) {
      const message = `${path.basename(namesake.path)} does not give this file's labels, so it was not used.`;
      notes.push({ severity: 'warning', message });
    }
  }
  const labelled = found && resolveOptions(found.recipe.options);
  return { file, companions: { recipe: found?.path, prices }, labelled, tradable, notes: [...file.notes, ...notes] };
}

function candidatesFor(file: string, recipe?: string): FoundRecipe[] {
  try {
    return recipe === undefined ? recipesBeside(file) : [{ path: recipe, recipe: readRecipe(recipe), namesake: true }];
  } catch (error) {
    throw explainFileError(error, 'read', file);
  }
}

/** A namesake is trusted unless it is shown wrong; any other recipe only once it is shown right. */
async function firstToReproduce(candidates: FoundRecipe[], file: PriceFile, crew: Crew) {
  for (const candidate of candidates)
    if ((await reproduces(candidate, file, crew)) ?? candidate.namesake) return candidate;
  return undefined;
}
