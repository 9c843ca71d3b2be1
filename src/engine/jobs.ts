import { CV_OPTIONS } from '../core/folds/cv-options';
import { methodOf, optionsOf, resolveOptions } from '../core/options/label-options';
import { checkValues, pickValues, type RawValues } from '../core/options/option';
import type { LabelOptions } from '../core/options/shared-options';
import type { Summary } from '../core/summary';
import type { Note } from '../data/price-file';
import type { Recipe } from '../data/recipe/recipe';
import { outputPathOf, readRecipe, sourcePathOf } from '../data/recipe/recipe-file';
import { writeLabelled } from '../data/write-labelled';
import { save, type Saved, type SaveOptions } from './saving/save';
import { Study } from './study';
import type { ThreadCrew } from './threads/thread-crew';

/** One file to label, from start to end. */
export interface Job extends SaveOptions {
  source: string;
  /** Unsaved edits, labelled in place of what is on disk. */
  bytes?: Uint8Array;
  reading: RawValues;
  options: LabelOptions;
  /** The source as a recipe remembers it. */
  remembered?: Recipe['source'];
}

export interface JobReport extends Partial<Saved> {
  source: string;
  options: LabelOptions;
  bars: number;
  symbols: number;
  notes: Note[];
  summary: Summary;
}

/** As `out`: write to standard output, and no recipe. */
export const STANDARD_OUTPUT = '-';

export async function runJob(job: Job, crew: ThreadCrew): Promise<JobReport> {
  const study = await Study.open({ path: job.source, bytes: job.bytes }, job.reading, crew);
  const { file } = study;
  const labelling = await study.label(job.options);
  const notes = [...file.notes];
  if (job.remembered?.crc32 !== undefined && job.remembered.crc32 !== (await file.fingerprint()).crc32) {
    notes.push({ severity: 'warning', message: 'The source has changed since the recipe was saved.' });
  }
  let saved: Saved | undefined;
  if (job.out === STANDARD_OUTPUT) {
    await writeLabelled(file, labelling.labels, { fd: 1, format: 'csv', onlyLabels: job.onlyLabels ?? false }, crew);
  } else {
    saved = await save(study, labelling, job);
  }
  const { close, series } = file.bars;
  const { options, summary } = labelling;
  return { source: job.source, ...saved, options, bars: close.length, symbols: series.length, notes, summary };
}

/** What a recipe says to do, with `changes` to its label options. Under another method, the output gets that one's name. */
export function jobOfRecipe(recipeFile: string, changes: RawValues = {}): Job {
  const recipe = readRecipe(recipeFile);
  const method = methodOf({ ...recipe.options, ...changes });
  const sameMethod = method === methodOf(recipe.options);
  return {
    source: sourcePathOf(recipeFile, recipe),
    remembered: recipe.source,
    reading: recipe.reading ?? {},
    options: resolveOptions({
      ...(sameMethod ? recipe.options : pickValues(optionsOf(method), recipe.options)),
      ...changes,
    }),
    out: sameMethod ? outputPathOf(recipeFile, recipe) : undefined,
    onlyLabels: recipe.output?.onlyLabels,
    cv: recipe.cv && checkValues(CV_OPTIONS, recipe.cv),
  };
}
