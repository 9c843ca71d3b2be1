import { InputError } from '../../core/input-error';
import { findSides } from '../../core/labelling/sides';
import type { LabelOptions } from '../../core/options/shared-options';
import { type Calls, callsFrom, DECISIONS, DIRECTIONS, FLAT, NONE } from '../../core/scoring/calls';
import { type Encoding, encodingsFitting, settleEncoding } from '../../core/scoring/encodings';
import type { PredictionOptions } from '../../core/scoring/score-options';
import { list, quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { hasColumn, nameOf, placeOfBar } from '../training/file-words';
import { ClassColumn, encodingOfRecipe } from './class-column';
import { findPredictionColumns, type PredictionColumns } from './prediction-columns';
import { columnsByClass, readProbabilities } from './read-probabilities';
import type { CallsReading } from './report';

interface ReadCalls {
  calls: Calls;
  /** As `Truth.actual`; null where the file has no labels. */
  actual: Int8Array | null;
  reading: CallsReading;
}

/** `labelled` is how the labels were made, where that is known. */
export function readCalls(file: PriceFile, options: PredictionOptions, labelled: LabelOptions | undefined): ReadCalls {
  const recipeSide = labelled?.side === undefined ? undefined : String(labelled.side);
  const side = options.side ?? (hasColumn(file, 'label_side') ? 'column:label_side' : recipeSide);
  const classes = side === undefined ? DIRECTIONS : DECISIONS;
  const columns = findPredictionColumns(
    file,
    options,
    [side, recipeSide].filter((rule) => rule !== undefined),
  );
  const [labels, predicted] = [columns.label, columns.prediction].map((name) =>
    name === undefined ? undefined : new ClassColumn(file, name, classes),
  );
  const { labelEncoding, encoding } =
    side === undefined ? settleEncodings(file, columns, labels, predicted, options, labelled) : {};

  const actual = labels?.read(labelEncoding, 'labelColumn', 'Name the labels with --label-column.') ?? null;
  const names = columns.probabilities.length > 0 ? columnsByClass(columns.probabilities, classes, encoding) : [];
  if (side === undefined && columns.probabilities.length === 1 && (names[FLAT] !== null || hasFlat(actual, labelled))) {
    throw new InputError(
      `${nameOf(file)}: ${quote(columns.probabilities[0].name)} is one probability, but the labels have three classes. ` +
        'Give all three, as p_down, p_flat and p_up.',
      'pUp',
    );
  }
  const probabilities = names.length > 0 ? readProbabilities(file, names) : [];
  if (options.minProbability !== undefined && probabilities.length === 0) {
    throw new InputError(
      `--min-probability needs probabilities, and ${nameOf(file)} has only classes.`,
      'minProbability',
    );
  }
  const likeliest =
    probabilities.length > 0 ? callsFrom(probabilities, file.bars.time.length, options.minProbability) : null;
  const remedy = `For probabilities, use ${side === undefined ? '--p-down, --p-flat and --p-up' : '--p-act'}.`;
  const stated =
    options.minProbability === undefined ? predicted?.read(encoding, 'predictionColumn', remedy) : undefined;
  const called = stated ?? likeliest ?? new Int8Array();
  const bare = stated && likeliest ? stated.findIndex((call, bar) => call !== NONE && likeliest[bar] === NONE) : -1;
  if (bare >= 0) throw new InputError(`${placeOfBar(file, bare)}: there is a prediction, but no probabilities.`);
  if (called.every((call) => call === NONE)) throw new InputError(`${nameOf(file)}: no row has a prediction.`);

  const primary = side === undefined ? null : findSides(side, file.bars, file);
  const byClass = names.flatMap((name, place) => (name === null ? [] : [[classes[place], name] as const]));
  return {
    calls: { classes, called, probabilities, primary },
    actual,
    reading: {
      prediction: stated && columns.prediction,
      probabilities: Object.fromEntries(byClass),
      encoding,
      label: columns.label,
      labelEncoding,
      side,
    },
  };
}

function hasFlat(actual: Int8Array | null, labelled: LabelOptions | undefined): boolean {
  // A few timeouts at exactly the entry price do not make a third class.
  if (labelled?.timeout === 'sign' || labelled?.method === 'return') return false;
  return actual?.includes(FLAT) ?? false;
}

/** The file's own evidence counts first, then what the user said, then the recipe. What is still open is asked. */
function settleEncodings(
  file: PriceFile,
  columns: PredictionColumns,
  labels: ClassColumn | undefined,
  predicted: ClassColumn | undefined,
  { encoding: given }: PredictionOptions,
  labelled: LabelOptions | undefined,
): { labelEncoding?: Encoding; encoding?: Encoding } {
  const ofRecipe = encodingOfRecipe(labelled);
  const labelEncoding = labels?.encodingAsLabels(given, labelled);
  const numbered = columns.probabilities.filter(({ of }) => typeof of === 'number');
  const numbers = [...new Set([...(predicted?.numbers ?? []), ...numbered.map(({ of }) => Number(of))])];
  if (numbers.length === 0) return { labelEncoding };
  const fitting = encodingsFitting(numbers);
  if (given) return { labelEncoding, encoding: given };
  if (fitting.length === 0) return { labelEncoding, encoding: labelEncoding ?? ofRecipe ?? 'signed' };
  // A model that was fitted to the labels as they are predicts only numbers that they hold.
  const hint = !labels ? ofRecipe : numbers.every((each) => labels.numbers.includes(each)) ? labelEncoding : undefined;
  const names = [...(predicted ? [predicted] : []), ...numbered].map(({ name }) => quote(name));
  return {
    labelEncoding,
    encoding: settleEncoding(
      `${nameOf(file)}: ${list(names)} ${names.length > 1 ? 'name' : 'holds'}`,
      numbers,
      fitting,
      hint,
    ),
  };
}
