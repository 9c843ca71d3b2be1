import { type Choice, InputError } from '../input-error';

/** The numbers that stand for down, flat and up. */
const CLASS_VALUES = { signed: [-1, 0, 1], classes: [0, 2, 1], ordered: [0, 1, 2] };

export const ENCODING_NAMES = ['signed', 'classes', 'ordered', 'returns'] as const;
export type Encoding = (typeof ENCODING_NAMES)[number];

export const MEANINGS: Readonly<Record<Encoding, string>> = {
  signed: '-1 is down, 0 is flat, 1 is up',
  classes: '0 is down, 1 is up, 2 is flat',
  ordered: '0 is down, 1 is flat, 2 is up',
  returns: 'below 0 is down, above 0 is up',
};

/** 0 for down, 1 for flat, 2 for up; -1 for a value that the encoding lacks. */
export function decode(value: number, encoding: Encoding): number {
  return encoding === 'returns' ? Math.sign(value) + 1 : CLASS_VALUES[encoding].indexOf(value);
}

/** The encodings that a column with these distinct values can be in. */
export function encodingsFitting(values: readonly number[]): Encoding[] {
  const fitting = ENCODING_NAMES.filter((name) => name !== 'returns' && values.every((v) => decode(v, name) >= 0));
  if (fitting.length > 0) return fitting;
  // Numbers that are never negative are more likely probabilities, and whole ones classes of some other kind.
  return values.some((value) => value < 0) && !values.every(Number.isInteger) ? ['returns'] : [];
}

/** The one of `fitting` that `hint` names, or any where they all read `values` alike. Otherwise the user must say. */
export function settleEncoding(
  what: string,
  values: readonly number[],
  fitting: readonly Encoding[],
  hint: Encoding | undefined,
): Encoding {
  if (hint !== undefined && fitting.includes(hint)) return hint;
  const [first] = fitting;
  if (fitting.every((name) => values.every((value) => decode(value, name) === decode(value, first)))) return first;
  const choices: Choice[] = fitting.map((value) => ({ value, meaning: MEANINGS[value] }));
  throw new InputError(
    `${what} the classes ${[...values].sort().join(', ')}, and the file does not tell what they mean. Give --encoding ` +
      `${choices.map(({ value, meaning }) => `${value} (${meaning})`).join(' or ')}.`,
    'encoding',
    choices,
  );
}
