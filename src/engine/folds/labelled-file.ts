import { firstWhere } from '../../core/bars';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { checkValues, type RawValues } from '../../core/options/option';
import type { PriceFile, Source } from '../../data/price-file';
import { readPriceFile } from '../../data/read-price-file';
import { READING_OPTIONS } from '../../data/reading-options';
import { explainFileError } from '../../data/file-error';
import { isRecipePath, type Recipe } from '../../data/recipe/recipe';
import { outputPathOf, readRecipe, recipeOf } from '../../data/recipe/recipe-file';

/** The choices made in reading a source that still hold for a file with the same cells. */
const LASTING_CHOICES = /Column$|^(adjust|dateOrder|timeUnit|timeFormat)$/;

export interface LabelledFile {
  file: PriceFile;
  recipe: Recipe | undefined;
}

/** How far each bar's label reaches. */
export interface Reach {
  /** The time at which it ends; NaN without a label. */
  ends: Float64Array;
  /** As `Labels.span`, in the bars that this file has. */
  span: Int32Array;
  /** The first bar whose label covers bars that have been taken out of the file, other than off its end. */
  firstHole: number | undefined;
  /** Whether some label ends after the last bar of its series. */
  cutShort: boolean;
}

/** `given` is a labelled file or its recipe. */
export async function openLabelled(given: string, reading: RawValues, crew: Crew): Promise<LabelledFile> {
  const path = isRecipePath(given) ? outputPathOf(given, readRecipe(given)) : given;
  const recipe = recipeOf(path);
  const file = await readDerived({ path }, recipe, reading, crew);
  const lacking = ['label', 'label_end'].find((name) => !file.allColumnNames.includes(name));
  if (lacking) {
    throw new InputError(
      `${path} has no column "${lacking}", so it is not a labelled file. Run "quantlabel label" first.`,
    );
  }
  return { file, recipe };
}

/** Reads a file that comes from the recipe's labels, as their source was read. A script may have changed it since. */
export async function readDerived(source: Source, recipe: Recipe | undefined, given: RawValues, crew: Crew) {
  checkValues(READING_OPTIONS, given);
  const { adjust, decimalMark } = recipe?.reading ?? {};
  const lasting = Object.fromEntries(
    Object.entries(recipe?.reading ?? {}).filter(([name]) => LASTING_CHOICES.test(name)),
  );
  const attempts = recipe && !recipe.output?.onlyLabels ? [lasting, { ...lasting, decimalMark }, { adjust }] : [{}];
  for (let attempt = 0; ; attempt++) {
    try {
      const reading = checkValues(READING_OPTIONS, { ...attempts[attempt], ...given });
      return await readPriceFile(source, reading, crew, { pricesOptional: true });
    } catch (error) {
      if (!(error instanceof InputError) || attempt === attempts.length - 1)
        throw explainFileError(error, 'read', source.path);
    }
  }
}

/** Goes by `label_end`, which stays true when rows are taken out. `label_bars` tells bars of one timestamp apart. */
export function reachOf(file: PriceFile, isLabelled: (bar: number) => boolean): Reach {
  const { time, series, timed } = file.bars;
  const has = (name: string) => file.allColumnNames.includes(name);
  const counts = has('label_bars') ? file.numbers('label_bars') : null;
  // Without times, `label_end` is a place in the series, which taking out rows makes untrue.
  const written = has('label_end') && (timed || !counts) ? file.times('label_end') : null;
  const reach: Reach = {
    ends: new Float64Array(time.length).fill(NaN),
    span: new Int32Array(time.length),
    firstHole: undefined,
    cutShort: false,
  };
  for (const { from, to } of series) {
    for (let bar = from; bar < to; bar++) {
      if (!isLabelled(bar)) continue;
      const counted = counts && counts[bar] >= 1 ? bar + Math.floor(counts[bar]) : NaN;
      const end = written ? written[bar] : time[Math.min(counted, to - 1)];
      if (!(end >= time[bar])) throw new InputError(`${placeOfBar(file, bar)}: ${faultOfEnd(end)}`);
      const agrees = counted < to && time[counted] === end;
      const last = agrees ? counted : firstWhere(bar + 1, to, (later) => time[later] >= end);
      if (last >= to || counted >= to) reach.cutShort = true;
      else if (!agrees && counts) reach.firstHole ??= bar;
      reach.ends[bar] = end;
      reach.span[bar] = Math.min(last, to - 1) - bar;
    }
  }
  return reach;
}

export function labelReachOf(file: PriceFile): Reach {
  const labels = file.numbers('label');
  return reachOf(file, (bar) => !Number.isNaN(labels[bar]));
}

/** Such as "AAPL.csv, line 12". */
export function placeOfBar(file: PriceFile, bar: number): string {
  const line = file.lineOfBar(bar);
  return `${file.path}, ${line === null ? `row ${file.sourceRowOfBar(bar) + 1}` : `line ${line}`}`;
}

function faultOfEnd(end: number): string {
  return Number.isNaN(end) ? 'the label has no end.' : "label_end is before the row's own time.";
}
