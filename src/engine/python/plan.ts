import type { CvOptions } from '../../core/folds/cv-options';
import { Splitter } from '../../core/folds/splitter';
import { timelineOf } from '../../core/folds/timeline';
import { InputError } from '../../core/input-error';
import type { RawValues } from '../../core/options/option';
import { DECISIONS, DIRECTIONS } from '../../core/scoring/calls';
import { decode } from '../../core/scoring/encodings';
import type { PriceFile } from '../../data/price-file';
import { cvOptionsOf } from '../folds/folds-job';
import { ClassColumn } from '../scoring/class-column';
import { nameOf } from '../training/file-words';
import type { LabelledFile } from '../training/labelled-file';
import { labelReachOf } from '../training/reach';
import type { Library } from './library';
import { type TableFacts, tableFacts } from './table-facts';

/** The code spells them so. */
const NEEDED = ['label', 'label_outcome', 'label_bars', 'label_weight'];

/** All that a program needs to know of a labelled file. */
export interface Plan {
  /** Of the labelled file, as the code will see it. */
  path: string;
  library: Library;
  facts: TableFacts;
  cv: CvOptions;
  meta: boolean;
  /** Each value of `label`, from the lowest, with the name of its class. Empty where labels are returns. */
  classes: [value: number, name: string][];
  /** Whether time decay has left the oldest labels without weight. */
  weightless: boolean;
}

/** Refuses a file that the code would fail on, or split wrongly. */
export function planFor({ file, recipe }: LabelledFile, given: RawValues, seenPath: string, library: Library): Plan {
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

/** How scikit-learn ends the names of models for such labels. */
export function kindOf(classes: Plan['classes']): string {
  return classes.length > 0 ? 'Classifier' : 'Regressor';
}
