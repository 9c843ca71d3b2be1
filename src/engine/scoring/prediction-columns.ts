import { InputError } from '../../core/input-error';
import { flagOf } from '../../core/options/option';
import { type ClassName, DECISIONS, DIRECTIONS } from '../../core/scoring/calls';
import type { PredictionOptions } from '../../core/scoring/score-options';
import { list, quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { NO_COLUMN } from '../../data/reading-options';
import { nameOf } from '../training/file-words';
import { classNamed, isPredictionName, probabilityNamed, squeezed, usualLabelAmong } from './spellings';

const OPTION_OF = { down: 'pDown', flat: 'pFlat', up: 'pUp', act: 'pAct' } as const;

export interface ProbabilityColumn {
  name: string;
  /** A class by name, or by a number that only the encoding explains. Null for a bare "probability". */
  of: ClassName | number | null;
}

export interface PredictionColumns {
  prediction?: string;
  label?: string;
  probabilities: ProbabilityColumn[];
}

/** Takes the columns that the user named, and finds the rest by their names. `signals` are the rules of a first model. */
export function findPredictionColumns(
  file: PriceFile,
  options: PredictionOptions,
  signals: string[],
): PredictionColumns {
  const names = file.allColumnNames;
  const given = (option: keyof PredictionOptions & (`p${string}` | 'labelColumn')) => {
    const wanted = options[option];
    if (wanted === undefined || wanted === NO_COLUMN) return undefined;
    const found = names.find((name) => name === wanted) ?? names.find((name) => squeezed(name) === squeezed(wanted));
    if (found !== undefined) return found;
    throw new InputError(
      `${nameOf(file)}: there is no column ${quote(wanted)} for ${flagOf(option)}. ${has(file)}`,
      option,
    );
  };

  const named = Object.entries(OPTION_OF).flatMap(([of, option]) => {
    const name = given(option);
    return name === undefined ? [] : { name, of: of as ClassName };
  });
  // Naming one model's column must not mix it with another model's.
  const guessing = named.length === 0 && given('predictionColumn') === undefined;
  const guessed =
    guessing && options.predictionColumn !== NO_COLUMN
      ? names.filter((name) => isPredictionName(name) && !signals.includes(`column:${name}`))
      : [];
  if (guessed.length > 1) {
    const choices = guessed.map((value) => ({ value, meaning: `Score the column ${value}` }));
    const message = `${nameOf(file)}: ${list(guessed.map(quote))} may each be the predictions. Choose with --prediction-column.`;
    throw new InputError(message, 'predictionColumn', choices);
  }
  const prediction = given('predictionColumn') ?? guessed.at(0);
  const probabilities = guessing ? guessProbabilities(names, signals.length > 0, prediction === undefined) : named;
  if (prediction === undefined && probabilities.length === 0) {
    throw new InputError(
      `${nameOf(file)}: no column of predictions was found. Call it "prediction", or give probabilities as p_down, p_flat ` +
        `and p_up (or p_act), or name it with --prediction-column. ${has(file)}`,
      'predictionColumn',
    );
  }
  const label = options.labelColumn === undefined ? usualLabelAmong(names) : given('labelColumn');
  return { prediction, probabilities, label };
}

/** Columns called just by their classes are taken last, since "buy" and "sell" may be anything. */
function guessProbabilities(names: string[], meta: boolean, alone: boolean): ProbabilityColumn[] {
  const classes = meta ? DECISIONS : [...DIRECTIONS, 'act' as const];
  const namedBy = (reader: typeof probabilityNamed) =>
    names.flatMap((name) => {
      const of = reader(name, classes);
      return of === undefined ? [] : { name, of };
    });
  const [stated, bare] = [probabilityNamed, classNamed].map(namedBy);
  const ofClasses = stated.filter(({ of }) => of !== null);
  if (ofClasses.length > 0) return ofClasses;
  // Beside a predicted direction, a bare probability may as well be the confidence in it.
  if (stated.length > 0) return alone || meta ? stated : [];
  return alone && bare.length > 1 ? bare : [];
}

function has(file: PriceFile): string {
  return `It has ${list(file.allColumnNames.map(quote))}.`;
}
