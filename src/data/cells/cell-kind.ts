import { isBlank } from './cell-reader';

export type CellKind = 'blank' | 'number' | 'date' | 'clock' | 'text';

const NUMBER = /^[^\p{L}\d]{0,4}(?:[A-Z]{1,3} ?[$] ?|[A-Z]{3} )?\d[\d.,'’\s]*(?:e[-+]?\d+)?[^\d]{0,5}$/iu;
const DOTTED_DATE = /^(\d{4}\. ?\d\d?\. ?\d\d?|\d\d?\. ?\d\d?\. ?(\d\d|\d{4}))\b|^\d{8} \d/;
const DATE =
  /\d[-/年년 ] ?\d|\d[-/. ]*[^\d\s]{3,12}[-/.,\s]+(de )?\d\d|\d\d?[a-z]{3}\d\d|^[^\d\s]{3,12}[-. ]+\d{1,2}(\D+\d\d|\d\d$)|^\d{4}-?[QM]\d|^\d{8}T/i;
const CLOCK = /^\d\d?:\d\d[\d:.,]*( ?[a-z.+\-\d:]+)?$/i;

/** A first look at a cell, enough to tell a header from data and dates from prices. The readers have the last word. */
export function kindOf(cell: string): CellKind {
  const text = cell.trim();
  if (/^-?\d+(\.\d+)?$/.test(text)) return 'number';
  if (isBlank(text)) return 'blank';
  if (text.length > 64 || !/\d/.test(text)) return 'text';
  if (CLOCK.test(text)) return 'clock';
  if (DOTTED_DATE.test(text)) return 'date';
  if (NUMBER.test(text) && !/\d[._ ]*[a-z]{2,}$/.test(text.replace(/ (kr|zł)$/, ''))) return 'number';
  return DATE.test(text) ? 'date' : 'text';
}

/** The kind of most cells that are not blank. */
export function kindOfColumn(cells: readonly string[]): CellKind {
  return mostCommon(cells.map(kindOf).filter((kind) => kind !== 'blank')) ?? 'blank';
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
