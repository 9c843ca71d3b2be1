import { InputError } from '../../core/input-error';
import { ACT, type Calls, type ClassName, DIRECTIONS, DOWN, PASS, UP } from '../../core/scoring/calls';
import { decode, type Encoding } from '../../core/scoring/encodings';
import { list, quote } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { placeOfBar } from '../training/file-words';
import type { ProbabilityColumn } from './prediction-columns';

/** Three probabilities that were each rounded to two decimals can be this far from 1. */
const ROUNDING = 0.0151;

/** For each of `classes`, the column with its probability. */
export function columnsByClass(
  columns: ProbabilityColumn[],
  classes: readonly ClassName[],
  encoding: Encoding | undefined,
): (string | null)[] {
  const names = classes.map((): string | null => null);
  const directions = classes === DIRECTIONS;
  for (const { name, of } of columns) {
    const numbered = (value: number) => (encoding ? decode(value, encoding) : value);
    const place = of === null ? classes.length - 1 : typeof of === 'number' ? numbered(of) : classes.indexOf(of);
    if (of === 'act' && directions) {
      throw new InputError(
        `${quote(name)} says whether to act, but not on what. Name the primary signal with --side.`,
        'side',
      );
    }
    if (names[place] !== null) {
      const remedy = directions ? '--p-down, --p-flat and --p-up' : '--p-act';
      throw new InputError(
        `It is not clear whose probability ${quote(name)} is, among ${list(classes)}. Name the columns with ${remedy}.`,
        directions ? 'pUp' : 'pAct',
      );
    }
    names[place] = name;
  }
  return names;
}

/** Checks every row. One column alone has the other of two classes for its complement. */
export function readProbabilities(file: PriceFile, names: (string | null)[]): Calls['probabilities'] {
  const given = names.filter((name) => name !== null);
  const columns = given.map((name) => file.numbers(name));
  const option = names.length === DIRECTIONS.length ? 'pUp' : 'pAct';
  for (let bar = 0; bar < columns[0].length; bar++) {
    let [sum, blanks, stray] = [0, 0, -1];
    for (let index = 0; index < columns.length; index++) {
      const value = columns[index][bar];
      if (Number.isNaN(value)) blanks++;
      else sum += value;
      if (value < 0 || value > 1) stray = index;
    }
    if (
      blanks === columns.length ||
      (blanks === 0 && stray < 0 && (columns.length === 1 || Math.abs(sum - 1) <= ROUNDING))
    )
      continue;
    const those = `the probabilities in ${list(given.map(quote))}`;
    const fault =
      stray >= 0
        ? `${columns[stray][bar]} in column ${quote(given[stray])} is not a probability from 0 to 1`
        : blanks > 0
          ? `some of ${those} are empty`
          : `${those} sum to ${Number(sum.toFixed(6))}, not to 1`;
    throw new InputError(`${placeOfBar(file, bar)}: ${fault}.`, option);
  }

  const probabilities = names.map((name) => (name === null ? null : columns[given.indexOf(name)]));
  if (columns.length === 1) {
    const [no, yes] = names.length === DIRECTIONS.length ? [DOWN, UP] : [PASS, ACT];
    probabilities[probabilities[yes] ? no : yes] = columns[0].map((value) => 1 - value);
  }
  return probabilities;
}
