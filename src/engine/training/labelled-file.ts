import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { checkValues, type RawValues } from '../../core/options/option';
import type { PriceFile, Source } from '../../data/price-file';
import { readPriceFile } from '../../data/read-price-file';
import { READING_OPTIONS } from '../../data/reading-options';
import { explainFileError } from '../../data/file-error';
import { isRecipePath, type Recipe } from '../../data/recipe/recipe';
import { outputPathOf, readRecipe, recipeOf } from '../../data/recipe/recipe-file';
import { hasColumn, nameOf } from './file-words';

/** The choices made in reading a source that still hold for a file with the same cells. */
const LASTING_CHOICES = /Column$|^(adjust|dateOrder|timeUnit|timeFormat)$/;

const isOfReach = (name: string) => /^label(_bars|_end)?$/i.test(name);

export interface LabelledFile {
  file: PriceFile;
  recipe: Recipe | undefined;
}

/** `given` is a labelled file or its recipe. */
export async function openLabelled(given: string, reading: RawValues, crew: Crew): Promise<LabelledFile> {
  const path = isRecipePath(given) ? outputPathOf(given, readRecipe(given)) : given;
  const recipe = recipeOf(path);
  const file = await readDerived({ path }, recipe, reading, crew);
  const lacking = ['label', 'label_end'].find((name) => !hasColumn(file, name));
  if (lacking) {
    throw new InputError(
      `${nameOf(file)} has no column "${lacking}", so it is not a labelled file. Run "quantlabel label" first.`,
    );
  }
  return { file, recipe };
}

/** Reads a file that comes from the recipe's labels, as their source was read. A script may have changed it since. */
export async function readDerived(
  source: Source,
  recipe: Recipe | undefined,
  given: RawValues,
  crew: Crew,
  expected = isOfReach,
) {
  checkValues(READING_OPTIONS, given);
  const { adjust, decimalMark } = recipe?.reading ?? {};
  const lasting = Object.fromEntries(
    Object.entries(recipe?.reading ?? {}).filter(([name]) => LASTING_CHOICES.test(name)),
  );
  const attempts = recipe && !recipe.output?.onlyLabels ? [lasting, { ...lasting, decimalMark }, { adjust }] : [{}];
  for (let attempt = 0; ; attempt++) {
    try {
      const reading = checkValues(READING_OPTIONS, { ...attempts[attempt], ...given });
      return await readPriceFile(source, reading, crew, { pricesOptional: true, expected });
    } catch (error) {
      if (!(error instanceof InputError) || attempt === attempts.length - 1)
        throw explainFileError(error, 'read', source.path);
    }
  }
}
