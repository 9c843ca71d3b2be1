import { type ClassName, DECISIONS, DIRECTIONS } from '../../core/scoring/calls';

/** What people call the classes and the columns of a model's output. */

const CLASS_WORDS: Readonly<Record<ClassName, string[]>> = {
  down: ['down', 'short', 'sell', 'bear', 'bearish', 'stop loss', 'sl'],
  flat: ['flat', 'no trade', 'hold', 'neutral', 'sideways', 'time out'],
  up: ['up', 'long', 'buy', 'bull', 'bullish', 'take profit', 'tp'],
  pass: ['pass', 'skip', 'no', 'no trade'],
  act: ['act', 'take', 'yes', 'trade'],
};

const PREDICTION = /^(y|oof|label)?(pred|preds|predictions?|predicted|hat|forecast|call)(class|label|return)?$/;
/** The first is the likeliest. */
const LABELS = ['label', 'ytrue', 'truelabel', 'trueclass', 'ytest', 'target', 'actual', 'truth', 'true', 'y'];
const PROBABILITY_STEMS = ['probability', 'probas', 'proba', 'probs', 'prob', 'p'];

/** The words for a class in lower case, however their parts are joined. */
export function wordsFor(name: ClassName): string[] {
  return [
    ...new Set(CLASS_WORDS[name].flatMap((word) => ['_', '-', ' ', ''].map((joint) => word.replace(' ', joint)))),
  ];
}

/** A column's name without what people vary freely: "P(Up)" is "pup", and "proba_-1.0" is "proba-1". */
export function squeezed(name: string): string {
  return name
    .toLowerCase()
    .replace(/(?<=\d)\.0\b/, '')
    .replace(/[^\p{L}\d-]|-(?!\d)/gu, '')
    .replace(/(minus|neg)1$/, '-1');
}

export function isPredictionName(name: string): boolean {
  return PREDICTION.test(squeezed(name));
}

export function usualLabelAmong(names: string[]): string | undefined {
  return LABELS.flatMap((usual) => names.filter((name) => squeezed(name) === usual)).at(0);
}

/** A class by name, or by a number that only the encoding explains. */
export function classNamed(name: string, classes: readonly ClassName[]): ClassName | number | undefined {
  const word = squeezed(name);
  return /^-?\d$/.test(word) ? Number(word) : classes.find((each) => wordsFor(each).includes(word));
}

/** Whose probability a column holds: null for a bare "probability", undefined if it holds none. */
export function probabilityNamed(name: string, classes: readonly ClassName[]): ClassName | number | null | undefined {
  const word = squeezed(name).replace(/^(y|oof|predicted|predict|pred)(?=p)|class/g, '');
  if (word !== 'p' && PROBABILITY_STEMS.includes(word)) return null;
  return PROBABILITY_STEMS.map((stem) => word.replace(new RegExp(`^${stem}|${stem}$`), ''))
    .map((rest) => (rest === word ? undefined : classNamed(rest, classes)))
    .find((of) => of !== undefined);
}

/** Whether a score is likely to read a column of this name. */
export function isScored(name: string): boolean {
  const isProbability = probabilityNamed(name, [...DIRECTIONS, ...DECISIONS]) !== undefined;
  return /^label(_(bars|end|outcome|return|side))?$/i.test(name) || isPredictionName(name) || isProbability;
}
