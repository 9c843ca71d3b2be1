import * as fs from 'node:fs';
import path from 'node:path';
import { LABEL_COLUMNS } from '../../core/labels';
import { checkValues } from '../../core/options/option';
import { barSeconds, mostSymbolsPerTime } from '../../core/spacing';
import { formatOf } from '../../data/file-names';
import type { Fingerprint } from '../../data/fingerprint';
import { READING_OPTIONS } from '../../data/reading-options';
import { explainFileError } from '../../data/file-error';
import { FORMAT_VERSION, formatRecipe, type Recipe, recipePathOf } from '../../data/recipe/recipe';
import { recipeOf } from '../../data/recipe/recipe-file';
import { writeLabelled } from '../../data/write-labelled';
import type { Labelling, Study } from '../study';
import { Draft } from './draft';
import { checkTarget, defaultOutputPath } from './target';

export interface SaveOptions {
  /** By default beside the source, named after it and the method. */
  out?: string;
  onlyLabels?: boolean;
  /** Replace a file that is not our own unchanged output. */
  force?: boolean;
  /** Without it, the `cv` of the recipe that is replaced stays. */
  cv?: Recipe['cv'];
}

export interface Saved {
  output: string;
  recipe: string;
}

/** Writes the labelled file and its recipe: both whole, or neither. See `checkTarget` for what it refuses. */
export async function save(study: Study, labelling: Labelling, options: SaveOptions): Promise<Saved> {
  const output = options.out ?? defaultOutputPath(study.file.path, labelling.options.method);
  const recipeFile = recipePathOf(output);
  const onlyLabels = options.onlyLabels ?? false;
  const drafts: Draft[] = [];
  const draft = (file: string, content?: string | Buffer) => {
    const made = new Draft(file);
    drafts.push(made);
    if (content !== undefined) fs.writeFileSync(made.fd, content);
    return made;
  };
  try {
    checkTarget(output, study.file.path, options.force ?? false);
    const table = draft(output);
    const target = { fd: table.fd, format: formatOf(output), onlyLabels };
    const written = await writeLabelled(study.file, labelling.labels, target, study.crew);
    table.close();
    const cv = options.cv ?? recipeOf(output)?.cv;
    const recipe = draft(
      recipeFile,
      formatRecipe(await recipeFor(study, labelling, output, { onlyLabels, ...written }, cv)),
    );
    const earlier = fs.existsSync(recipeFile) ? draft(recipeFile, fs.readFileSync(recipeFile)) : undefined;

    // The small file goes first: replacing a large one takes long enough for a kill to land between the two.
    recipe.publish();
    try {
      table.publish();
    } catch (error) {
      if (earlier) earlier.publish();
      else fs.rmSync(recipeFile);
      throw error;
    }
    return { output, recipe: recipeFile };
  } catch (error) {
    throw explainFileError(error, 'write', output);
  } finally {
    for (const each of drafts) each.discard();
  }
}

async function recipeFor(
  { file }: Study,
  { options, labels, summary }: Labelling,
  output: string,
  written: Fingerprint & { onlyLabels: boolean },
  cv: Recipe['cv'],
): Promise<Recipe> {
  const sourcePath = path.relative(path.dirname(output), file.path).split(path.sep).join('/');
  return {
    formatVersion: FORMAT_VERSION,
    source: { path: sourcePath, ...(await file.fingerprint()) },
    output: { path: path.basename(output), ...written },
    options: options as Recipe['options'],
    // In the table's order, however each choice was come by.
    reading: checkValues(READING_OPTIONS, file.reading),
    cv,
    columns: file.columns,
    labelColumns: [...LABEL_COLUMNS, ...labels.extras.map(({ name }) => name)],
    lookAhead: summary.lookAhead,
    symbolsPerTimestamp: mostSymbolsPerTime(file.bars),
    barSeconds: barSeconds(file.bars) ?? undefined,
  };
}
