import { isBlank, narrowed } from './cell-reader';
import { prefixFactor, suffixFactor } from './number-affixes';

export type CellKind = 'blank' | 'number' | 'date' | 'clock' | 'text';

const LONGEST_VALUE = 80;
const CLOCK = /^\d\d?:\d\d[\d:.,]*( ?[a-z.+\-\d:]+)?$/i;
/** Dates that would pass for numbers with marks of thousands. */
const DATE_LIKE_NUMBER = /^(\d{4}\. ?\d\d?\. ?\d\d?|\d\d?\. ?\d\d?\. ?(\d\d|\d{4}))\b|^\d{8} +\d/;
const NUMBER = /^(\D*?)[.,]?\d(?:[\d.,'’\s]*\d)?\.?(?:e[-+]?\d+)?(\D*)$/i;
const DATES = [
  /\d[-/年년 ] ?\d/,
  /\d[-/. ]*[^\d\s]{3,12}[-/.,\s]*(de )?\d\d/,
  /^([^\d\s]{3,12}[-., ]+){1,2}\d{1,2}(\D+\d\d|\d\d$)/,
  /^\d{4}-?[QM]\d|^Q\d\W\d{4}$|^\d{8}T/i,
];

/** A first look at a cell, enough to tell a header from data and dates from prices. The readers have the last word. */
export function kindOf(cell: string): CellKind {
  const text = narrowed(cell.trim());
  if (/^-?\d+(\.\d+)?$/.test(text)) return 'number';
  if (isBlank(text)) return 'blank';
  if (text.length > LONGEST_VALUE || !/\d/.test(text)) return 'text';
  if (/^\d{4}-\d\d-/.test(text) || DATE_LIKE_NUMBER.test(text)) return 'date';
  if (CLOCK.test(text)) return 'clock';
  const [, prefix, suffix] = NUMBER.exec(text) ?? [];
  if (prefix !== undefined && !Number.isNaN(prefixFactor(prefix) * suffixFactor(suffix))) return 'number';
  return DATES.some((shape) => shape.test(text)) ? 'date' : 'text';
}

export function isValue(kind: CellKind | undefined): boolean {
  return kind === 'number' || kind === 'date' || kind === 'clock';
}

/** The most common kind that is not blank. */
export function commonKind(kinds: readonly CellKind[]): CellKind {
  return mostCommon(kinds.filter((kind) => kind !== 'blank')) ?? 'blank';
}

/** Of equally common items, the first to get there. */
export function mostCommon<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  let best: T | undefined;
  let most = 0;
  for (const item of items) {
    const count = (counts.get(item) ?? 0) + 1;
    counts.set(item, count);
    if (count > most) [best, most] = [item, count];
  }
  return best;
}
