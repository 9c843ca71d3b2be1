import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { resolveOptions } from '../../core/options/label-options';
import type { RawValues } from '../../core/options/option';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Note, PriceFile, Source } from '../../data/price-file';
import { explainFileError } from '../../data/file-error';
import { outputPathOf, readRecipe, recipeOf, sourcePathOf } from '../../data/recipe/recipe-file';
import { hasColumn, placeOfBar } from '../training/file-words';
import { readDerived } from '../training/labelled-file';
import { reachOf } from '../training/reach';
import { type FoundRecipe, recipesBeside, reproduces } from './find-recipe';
import { joinPrices } from './join-prices';
import type { Companions } from './report';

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
  let file = await readDerived(source, namesake?.recipe, reading, crew);
  const notes: Note[] = [];

  const lack = given.prices === undefined ? lackOf(file) : undefined;
  const prices = given.prices ?? (lack && namesake && file.bars.timed ? pricesOf(namesake) : undefined);
  if (prices !== undefined) {
    file = joinPrices(file, await readDerived({ path: prices }, recipeOf(prices) ?? namesake?.recipe, {}, crew));
    if (file.columns.close === undefined) throw new InputError(`${prices} has no closing prices.`);
  } else if (lack) {
    notes.push({
      severity: 'warning',
      message: `${lack}, so no trades were followed. Give all the bars with --prices.`,
    });
  }
  const tradable = !lack || prices !== undefined;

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

/** Why trades cannot be followed through this file alone. */
function lackOf(file: PriceFile): string | undefined {
  if (file.columns.close === undefined) return 'The file has no prices';
  if (!['label_end', 'label_bars'].every((name) => hasColumn(file, name))) return undefined;
  const counts = file.numbers('label_bars');
  const { firstHole } = reachOf(file, (bar) => counts[bar] > 0);
  return firstHole === undefined ? undefined : `Bars have been taken out after ${placeOfBar(file, firstHole)}`;
}

function pricesOf({ path, recipe }: FoundRecipe): string | undefined {
  return [...(recipe.output?.onlyLabels ? [] : [outputPathOf(path, recipe)]), sourcePathOf(path, recipe)].find(
    existsSync,
  );
}
