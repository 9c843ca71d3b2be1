import type { Crew } from '../../core/crew';
import { CV_OPTIONS, type CvOptions } from '../../core/folds/cv-options';
import { type Role, type Split, type SplitFigures, Splitter } from '../../core/folds/splitter';
import { timelineOf } from '../../core/folds/timeline';
import { checkValues, pickValues, type RawValues } from '../../core/options/option';
import type { PriceFile } from '../../data/price-file';
import { READING_OPTIONS } from '../../data/reading-options';
import type { Recipe } from '../../data/recipe/recipe';
import { openLabelled } from '../training/labelled-file';
import { labelReachOf } from '../training/reach';
import { jsonWithList } from '../training/write-result';

export interface FoldsReport {
  file: PriceFile;
  splitter: Splitter;
  splits: SplitFigures[];
}

/** What the user gave wins over the recipe's `cv`. */
export function cvOptionsOf(recipe: Recipe | undefined, given: RawValues): CvOptions {
  return checkValues(CV_OPTIONS, { ...recipe?.cv, ...pickValues(CV_OPTIONS, given) });
}

/** `given` has options of reading and of cross-validation. */
export async function splitFile(path: string, given: RawValues, crew: Crew): Promise<FoldsReport> {
  // A wrong flag is told before a large file is read.
  cvOptionsOf(undefined, given);
  const { file, recipe } = await openLabelled(path, pickValues(READING_OPTIONS, given), crew);
  const splitter = new Splitter(timelineOf(file.bars, labelReachOf(file).ends), cvOptionsOf(recipe, given));
  return { file, splitter, splits: splitter.figures() };
}

/** Each side of each split as half-open ranges of the file's data rows. */
export function foldsJson({ file, splitter }: FoldsReport): Iterable<string> {
  const { options, timeline } = splitter;
  const rows = timeline.bar.map((bar) => file.sourceRowOfBar(bar));
  const chosen = new Uint8Array(rows.reduce((most, row) => Math.max(most, row), 0) + 2);
  const rangesOf = ({ runs }: Split, side: Role) => {
    chosen.fill(0);
    for (const { role, from, to } of runs) if (role === side) for (let at = from; at < to; at++) chosen[rows[at]] = 1;
    const ranges: [number, number][] = [];
    for (let from = chosen.indexOf(1), to; from >= 0; from = chosen.indexOf(1, to)) {
      ranges.push([from, (to = chosen.indexOf(0, from))]);
    }
    return ranges;
  };
  function* splits() {
    for (const split of splitter.splits()) {
      yield JSON.stringify({
        testFolds: split.testFolds,
        train: rangesOf(split, 'train'),
        test: rangesOf(split, 'test'),
      });
    }
  }
  const combinatorial = options.scheme === 'combinatorial';
  const fields = combinatorial ? { ...options, paths: splitter.paths() } : { ...options, testGroups: undefined };
  return jsonWithList(fields, 'splits', splits());
}
