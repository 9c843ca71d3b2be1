import path from 'node:path';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { checkValues, pickValues, type RawValues } from '../../core/options/option';
import { splitExtension } from '../../data/file-names';
import { READING_OPTIONS } from '../../data/reading-options';
import { nameOf } from '../training/file-words';
import { openLabelled } from '../training/labelled-file';
import { notebookCells } from './notebook';
import { asNotebook, asScript } from './notebook-file';
import { pandas } from './pandas';
import { planFor } from './plan';
import { polars } from './polars';
import { PYTHON_OPTIONS } from './python-options';
import { snippet } from './snippet';
import { timeframesFor } from './timeframes';

interface PythonCode {
  /** The labelled file. */
  input: string;
  /** Where the code belongs: its target, or by default a notebook beside the labelled file. A snippet has no such place. */
  out: string | undefined;
  text: string;
}

/** `given` has options of reading, of cross-validation and of the code. A `target` that ends in .ipynb is a notebook. */
export async function pythonFor(
  labelledFile: string,
  given: RawValues,
  target: string | undefined,
  crew: Crew,
): Promise<PythonCode> {
  const options = checkValues(PYTHON_OPTIONS, pickValues(PYTHON_OPTIONS, given));
  const labelled = await openLabelled(labelledFile, pickValues(READING_OPTIONS, given), crew);
  const { file, recipe } = labelled;
  const [stem, extension] = splitExtension(file.path);
  const out = target ?? (options.notebook ? `${stem}.ipynb` : undefined);
  const jupyter = out !== undefined && /\.ipynb$/i.test(out);
  // A notebook runs in its own folder, and a script wherever it is started.
  const seen = (name: string) => portable(jupyter ? path.relative(path.dirname(out), name) : name);
  const plan = planFor(labelled, given, seen(file.path), options.library === 'pandas' ? pandas : polars);
  if (!options.notebook && !jupyter) return { input: file.path, out, text: snippet(plan) };

  if (file.columns.close === undefined) {
    throw new InputError(
      `${nameOf(file)} has no prices to make features from. Label the source again without --only-labels.`,
    );
  }
  const needed = [...Object.values(file.columns), recipe?.options.atrColumn];
  const cells = notebookCells(plan, {
    model: options.model,
    timeframes: timeframesFor(file.bars, plan.library.readsTimes(plan.facts)),
    out: seen(`${stem}.predictions${extension.replace(/\.gz$/i, '') || '.csv'}`),
    columns: file.allColumnNames.filter((name) => needed.includes(name) || !file.columnNames.includes(name)),
  });
  return { input: file.path, out, text: jupyter ? asNotebook(cells) : asScript(cells) };
}

/** With forward slashes, and never taken for a home folder or a URL. */
function portable(file: string): string {
  const slashed = file.split(path.sep).join('/');
  return !path.isAbsolute(file) && /^(~|[^/]*:)/.test(slashed) ? `./${slashed}` : slashed;
}
