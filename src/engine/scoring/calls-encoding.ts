import type { LabelOptions } from '../../core/options/shared-options';
import { type Encoding, encodingsFitting, settleEncoding } from '../../core/scoring/encodings';
import { list, quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { nameOf } from '../training/file-words';
import { type ClassColumn, encodingOfRecipe } from './class-column';
import type { PredictionColumns } from './prediction-columns';

/** What is known of the labels that the model was fitted to. */
interface Evidence {
  labels: ClassColumn | undefined;
  labelEncoding: Encoding | undefined;
  actual: Int8Array | null;
  labelled: LabelOptions | undefined;
}

/** What numbered calls mean; undefined where all are words. What neither the user nor the labels settle is asked. */
export function encodingOfCalls(
  file: PriceFile,
  columns: PredictionColumns,
  predicted: ClassColumn | undefined,
  given: Encoding | undefined,
  evidence: Evidence,
): Encoding | undefined {
  const numbered = columns.probabilities.filter(({ of }) => typeof of === 'number');
  const numbers = [...new Set([...(predicted?.numbers ?? []), ...numbered.map(({ of }) => Number(of))])];
  if (numbers.length === 0) return undefined;
  if (given) return given;
  const fitting = encodingsFitting(numbers);
  if (fitting.length === 0) return evidence.labelEncoding ?? encodingOfRecipe(evidence.labelled) ?? 'signed';
  const names = [...(predicted ? [predicted] : []), ...numbered].map(({ name }) => quote(name));
  const what = `${nameOf(file)}: ${list(names)} ${names.length > 1 ? 'name' : 'holds'}`;
  return settleEncoding(what, numbers, fitting, likelyEncoding(numbers, predicted, evidence));
}

function likelyEncoding(
  numbers: number[],
  predicted: ClassColumn | undefined,
  { labels, labelEncoding, actual, labelled }: Evidence,
): Encoding | undefined {
  if (!labels || !actual) return encodingOfRecipe(labelled);
  // A model that was fitted to the labels as they are predicts only numbers that they hold.
  if (!numbers.every((each) => labels.numbers.includes(each))) return undefined;
  // So does one that was fitted to `label + 1`, as XGBoost needs, and never calls up.
  const shifted =
    labelEncoding === 'signed' &&
    numbers.length > 1 &&
    !numbers.includes(-1) &&
    predicted !== undefined &&
    predicted.hits('ordered', actual) > predicted.hits('signed', actual);
  return shifted ? undefined : labelEncoding;
}
