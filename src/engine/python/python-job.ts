import path from 'node:path';
import type { Crew } from '../../core/crew';
import { Splitter } from '../../core/folds/splitter';
import { timelineOf } from '../../core/folds/timeline';
import { InputError } from '../../core/input-error';
import { checkValues, pickValues, type RawValues } from '../../core/options/option';
import { DECISIONS, DIRECTIONS } from '../../core/scoring/calls';
import { decode } from '../../core/scoring/encodings';
import { splitExtension } from '../../data/file-names';
import type { PriceFile } from '../../data/price-file';
import { READING_OPTIONS } from '../../data/reading-options';
import { cvOptionsOf } from '../folds/folds-job';
import { ClassColumn } from '../scoring/class-column';
import { nameOf } from '../training/file-words';
import { type LabelledFile, openLabelled } from '../training/labelled-file';
import { labelReachOf } from '../training/reach';
import { asNotebook, asScript } from './notebook-file';
import { pandas } from './pandas';
import { polars } from './polars';
import { notebookCells, type Plan, snippet } from './programs';
import { PYTHON_OPTIONS } from './python-options';
import { tableFacts } from './table-facts';
import { timeframesFor } from './timeframes';

const NEEDED = ['label_outcome', 'label_bars', 'label_weight'];

export interface PythonCode {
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

function planFor({ file, recipe }: LabelledFile, given: RawValues, seenPath: string, library: Plan['library']): Plan {
  const lacking = NEEDED.find((name) => !file.allColumnNames.includes(name));
  if (lacking) throw new InputError(`${nameOf(file)} has no column "${lacking}". Label its source again.`);
  const { ends, firstHole, cutShort } = labelReachOf(file);
  if (firstHole !== undefined || cutShort || !inTimeOrder(file)) {
    throw new InputError(
      `Rows of ${nameOf(file)} have been taken out or sorted since it was labelled, and the code counts on them. Label it again.`,
    );
  }
  const cv = cvOptionsOf(recipe, given);
  // Folds that cannot be made are refused now, and not when the code runs.
  new Splitter(timelineOf(file.bars, ends), cv).figures();

  const meta = file.allColumnNames.includes('label_side');
  const labels = new ClassColumn(file, 'label', meta ? DECISIONS : DIRECTIONS);
  const encoding = meta ? undefined : labels.encodingAsLabels(undefined, recipe?.options);
  const values = encoding === 'returns' ? [] : labels.numbers.sort((a, b) => a - b);
  if (values.length === 1)
    throw new InputError(`Every label in ${nameOf(file)} is ${values[0]}, so there is nothing to learn.`);
  return {
    path: seenPath,
    library,
    facts: tableFacts(file),
    cv,
    meta,
    classes: values.map((value) => [value, encoding ? DIRECTIONS[decode(value, encoding)] : DECISIONS[value]]),
    weightless: file.numbers('label_weight').includes(0),
  };
}

function inTimeOrder(file: PriceFile): boolean {
  const { time, timeOrder, timed } = file.bars;
  // The last row of all earlier times, and of those seen so far.
  let [earlier, latest, now] = [-1, -1, NaN];
  for (let index = 0; timed && index < time.length; index++) {
    const bar = timeOrder === null ? index : timeOrder[index];
    if (time[bar] !== now) [earlier, now] = [latest, time[bar]];
    const row = file.sourceRowOfBar(bar);
    if (row < earlier) return false;
    latest = Math.max(latest, row);
  }
  return true;
}

/** With forward slashes, and never taken for a home folder or a URL. */
function portable(file: string): string {
  const slashed = file.split(path.sep).join('/');
  return !path.isAbsolute(file) && /^(~|[^/]*:)/.test(slashed) ? `./${slashed}` : slashed;
}
