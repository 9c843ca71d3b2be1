import { InputError } from '../../core/input-error';
import { quote } from '../../core/wording';
import { addRow, isBlank, noRows, Trait } from '../cells/cell-reader';
import type { Column } from '../table';

/** The codes of strptime, which users know from Python, as date-fns spells them. */
const TOKENS: Readonly<Record<string, string>> = {
  Y: 'yyyy',
  y: 'yy',
  m: 'MM',
  b: 'MMM',
  B: 'MMMM',
  d: 'dd',
  j: 'DDD',
  a: 'EEE',
  A: 'EEEE',
  G: 'RRRR',
  V: 'II',
  u: 'i',
  H: 'HH',
  I: 'hh',
  p: 'a',
  M: 'mm',
  S: 'ss',
  f: 'SSSSSS',
  z: 'XX',
};

/** Turns a column that was read as text into times. */
export type PatternReader = (texts: Column) => Column;

export async function patternReader(pattern: string): Promise<PatternReader> {
  const [{ parse }, { utc }] = await Promise.all([import('date-fns/parse'), import('@date-fns/utc')]);
  const fault = (cause: string) => new InputError(`--time-format ${quote(pattern)}: ${cause}`, 'timeFormat');
  const tokens = pattern.replace(/%(.?)|[^%]+/g, (literal, code?: string) => {
    if (code === undefined) return `'${literal.replaceAll("'", "''")}'`;
    if (Object.hasOwn(TOKENS, code)) return TOKENS[code];
    throw fault(
      `%${code} is not one of ${Object.keys(TOKENS)
        .map((each) => `%${each}`)
        .join(' ')}.`,
    );
  });

  function timeOf(text: string): number {
    let even = text.trim();
    // date-fns wants as many digits as the token has, and a colon in an offset only where the token has one.
    if (pattern.includes('%f'))
      even = even.replace(/(?<=\d[.,])\d+(?![^+-]*\d)/, (digits) => digits.padEnd(6, '0').slice(0, 6));
    if (pattern.includes('%z')) even = even.replace(/([+-]\d\d):(\d\d)$/, '$1$2');
    try {
      return parse(even, tokens, Date.UTC(2000, 0), { in: utc, useAdditionalDayOfYearTokens: true }).getTime();
    } catch {
      throw fault('some of its codes cannot be used together.');
    }
  }

  return ({ values, texts }) => {
    const times = texts.map(timeOf);
    const unreadable = noRows();
    values.forEach((code, row) => {
      values[row] = times[code];
      if (code >= 0 && Number.isNaN(times[code]) && !isBlank(texts[code])) addRow(unreadable, row);
    });
    return {
      values,
      texts: [],
      unreadable,
      traits: Trait.value | (pattern.includes('%z') ? Trait.zone : Trait.noZone),
    };
  };
}
