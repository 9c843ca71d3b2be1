import { InputError } from '../../core/input-error';
import { findSides } from '../../core/labelling/sides';
import type { LabelOptions } from '../../core/options/shared-options';
import { type Calls, callsFrom, DECISIONS, DIRECTIONS, FLAT, NONE } from '../../core/scoring/calls';
import type { PredictionOptions } from '../../core/scoring/score-options';
import { quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { hasColumn, nameOf, placeOfBar } from '../training/file-words';
import { encodingOfCalls } from './calls-encoding';
import { ClassColumn } from './class-column';
import { findPredictionColumns } from './prediction-columns';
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
  const labelEncoding = side === undefined ? labels?.encodingAsLabels(options.encoding, labelled) : undefined;
  const actual = labels?.read(labelEncoding, 'labelColumn', 'Name the labels with --label-column.') ?? null;
  const evidence = { labels, labelEncoding, actual, labelled };
  const encoding =
    side === undefined ? encodingOfCalls(file, columns, predicted, options.encoding, evidence) : undefined;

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
