import { InputError } from '../../core/input-error';
import { flagOf } from '../../core/options/option';
import { type ClassName, DECISIONS, DIRECTIONS } from '../../core/scoring/calls';
import type { PredictionOptions } from '../../core/scoring/score-options';
import { list, quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { NO_COLUMN } from '../../data/reading-options';
import { nameOf } from '../training/file-words';

/** What people call the classes, in cells and in the names of columns. */
export const CLASS_WORDS: Readonly<Record<ClassName, string[]>> = {
  down: ['down', 'short', 'sell', 'stop-loss', 'stop_loss'],
  flat: ['flat', 'no_trade', 'no-trade', 'no trade', 'notrade', 'hold', 'neutral', 'timeout'],
  up: ['up', 'long', 'buy', 'take-profit', 'take_profit'],
  pass: ['pass', 'skip', 'no'],
  act: ['act', 'take', 'yes'],
};

const PREDICTION = /^(y_?)?(pred|preds|predictions?|predicted|hat|forecast|call)(_?(class|label|return))?$/;
const LABELS = ['label', 'y_true', 'true_label', 'target', 'actual', 'y'];
const STEM = '(?:y_|pred_|predicted_)?(?:p|probs?|probas?|probability)';
const PROBABILITY = new RegExp(`^${STEM}(?:_?(?:class_?)?(-?\\d)(?:\\.0)?|_(.+))?$|^(.+?)_${STEM}$`);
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
  const meta = signals.length > 0;
  const plain = (name: string) =>
    name
      .trim()
      .toLowerCase()
      .replace(/[\s(]+/g, '_')
      .replace(/\)$/, '');
  const given = (option: keyof PredictionOptions & (`p${string}` | 'labelColumn')) => {
    const wanted = options[option];
    if (wanted === undefined || wanted === NO_COLUMN) return undefined;
    const found = names.find((name) => name === wanted) ?? names.find((name) => plain(name) === plain(wanted));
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
  const found = guessing ? names.flatMap((name) => probabilityIn(name, plain(name), meta)) : named;
  const ofClasses = found.filter(({ of }) => of !== null);
  const guessed = names.filter(
    (name) =>
      guessing &&
      options.predictionColumn !== NO_COLUMN &&
      PREDICTION.test(plain(name)) &&
      !signals.includes(`column:${name}`),
  );
  if (guessed.length > 1) {
    const choices = guessed.map((value) => ({ value, meaning: `Score the column ${value}` }));
    const message = `${nameOf(file)}: ${list(guessed.map(quote))} may each be the predictions. Choose with --prediction-column.`;
    throw new InputError(message, 'predictionColumn', choices);
  }
  const prediction = given('predictionColumn') ?? guessed.at(0);
  // Beside a predicted direction, a bare probability may as well be the confidence in it.
  const probabilities = ofClasses.length > 0 || (prediction !== undefined && !meta) ? ofClasses : found;
  if (prediction === undefined && probabilities.length === 0) {
    throw new InputError(
      `${nameOf(file)}: no column of predictions was found. Call it "prediction", or give probabilities as p_down, p_flat ` +
        `and p_up (or p_act), or name it with --prediction-column. ${has(file)}`,
      'predictionColumn',
    );
  }
  const usualLabel = LABELS.flatMap((usual) => names.filter((name) => plain(name) === usual)).at(0);
  return { prediction, probabilities, label: options.labelColumn === undefined ? usualLabel : given('labelColumn') };
}

function probabilityIn(name: string, plain: string, meta: boolean): ProbabilityColumn[] {
  const match = PROBABILITY.exec(plain);
  if (!match || plain === 'p') return [];
  const word = match.at(2) ?? match.at(3);
  if (word === undefined) return [{ name, of: match.at(1) === undefined ? null : Number(match[1]) }];
  const known = meta ? DECISIONS : [...DIRECTIONS, 'act' as const];
  return known.filter((each) => CLASS_WORDS[each].includes(word)).map((of) => ({ name, of }));
}

function has(file: PriceFile): string {
  return `It has ${list(file.allColumnNames.map(quote))}.`;
}
