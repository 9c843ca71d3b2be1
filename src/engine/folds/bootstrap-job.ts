import { BOOTSTRAP_OPTIONS } from '../../core/bootstrap/bootstrap-options';
import { drawSamples } from '../../core/bootstrap/samples';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { checkValues, pickValues, type RawValues } from '../../core/options/option';
import { READING_OPTIONS } from '../../data/reading-options';
import { nameOf } from '../training/file-words';
import { openLabelled } from '../training/labelled-file';
import { labelReachOf } from '../training/reach';
import { jsonWithList } from '../training/write-result';
import { cvOptionsOf } from './folds-job';

/** `given` has options of reading, of cross-validation and of the bootstrap. `json` lists data rows, in the order drawn. */
export async function bootstrapFile(path: string, given: RawValues, crew: Crew) {
  const options = checkValues(BOOTSTRAP_OPTIONS, pickValues(BOOTSTRAP_OPTIONS, given));
  const { file, recipe } = await openLabelled(path, pickValues(READING_OPTIONS, given), crew);
  const { span, firstHole, cutShort } = labelReachOf(file);
  if (firstHole !== undefined || cutShort) {
    throw new InputError(
      `${nameOf(file)} lacks bars that its labels cover, so their overlap cannot be counted. Use the whole labelled file.`,
    );
  }
  const { report, samples } = drawSamples(file.bars, span, options, cvOptionsOf(recipe, given));
  function* rows() {
    for (const sample of samples) yield `[${sample.map((bar) => file.sourceRowOfBar(bar)).join()}]`;
  }
  const fields = { seed: options.seed, split: options.split, ...report, options: undefined };
  return { input: file.path, report, json: () => jsonWithList(fields, 'samples', rows()) };
}
