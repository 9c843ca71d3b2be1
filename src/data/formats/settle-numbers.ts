import { InputError } from '../../core/input-error';
import { quote } from '../../core/wording';
import { type DecimalMark, Trait } from '../cells/cell-reader';
import { readTexts } from '../cells/readers';
import type { ColumnInfo } from '../layout/columns';
import { type Column, placeOf, type Table } from '../table';

export interface Numbers {
  mark: DecimalMark;
  columns: Column[];
}

export const MARKS = { point: '.', comma: ',' } as const;

export function otherMark(mark: DecimalMark): DecimalMark {
  return mark === '.' ? ',' : '.';
}

/** The mark that the samples prove, if they prove just one. */
function provenMark(infos: readonly ColumnInfo[]): DecimalMark | undefined {
  const cells = infos.flatMap(({ sample }) => sample);
  const point = readTexts(cells, { kind: 'number', mark: '.' });
  if (point.unreadable.count === 0) return point.traits & Trait.provesMark ? '.' : undefined;
  const comma = readTexts(cells, { kind: 'number', mark: ',' });
  const [mark, { traits }] =
    comma.unreadable.count < point.unreadable.count ? ([',', comma] as const) : (['.', point] as const);
  return traits & Trait.provesMark ? mark : undefined;
}

/** The mark to read the prices with first. */
export function guessMark(prices: readonly ColumnInfo[], others: readonly ColumnInfo[]): DecimalMark {
  return provenMark(prices) ?? provenMark(others) ?? '.';
}

/** Holds a first reading against all the prices, and reads them again if they speak for the other mark. */
export function settleMark(
  table: Table,
  prices: ColumnInfo[],
  others: ColumnInfo[],
  first: Numbers,
  separator: string,
): Numbers {
  const has = ({ columns }: Numbers, trait: Trait) => columns.some(({ traits }) => traits & trait);
  const misses = ({ columns }: Numbers) => columns.reduce((sum, { unreadable }) => sum + unreadable.count, 0);
  const reread = (mark: DecimalMark): Numbers => ({
    mark,
    columns: prices.map(({ index }) => table.readNow({ column: index, format: { kind: 'number', mark } })),
  });

  // A cell that only the other mark can read proves that one, or that the file mixes the two.
  const strayIn = ({ mark, columns }: Numbers) =>
    columns
      .flatMap(({ unreadable }, at) =>
        unreadable.first.map((row) => ({ row, info: prices[at], cell: table.cell(row, prices[at].index) })),
      )
      .find(({ cell }) => readTexts([cell], { kind: 'number', mark: otherMark(mark) }).unreadable.count === 0);
  if (strayIn(first)) {
    const second = reread(otherMark(first.mark));
    const best = misses(second) < misses(first) ? second : first;
    const stray = strayIn(best);
    if (stray) throw askForMark(table, stray.row, stray.cell, 'does not have the decimal mark that other prices have');
    return best;
  }
  if (has(first, Trait.provesMark) || !has(first, Trait.doubtsMark) || provenMark(others) === first.mark) return first;

  // Where prices pass 1,000, the wrong mark makes them jump a thousandfold.
  const second = reread(otherMark(first.mark));
  const ratio = rangeOf(first) / rangeOf(second);
  if (ratio > 100 || ratio < 0.01) return ratio < 1 ? first : second;

  // Every price looks like 1.234, or like 1,234. A file that leaves some long number ungrouped does not group these either.
  const written: DecimalMark = has(first, Trait.decimals) ? first.mark : otherMark(first.mark);
  const ungrouped = others.some(({ sample }) => sample.some((cell) => /^\s*\d{4,}\s*$/.test(cell)));
  const usual = written === '.' && separator !== ';';
  if (usual || (ungrouped && written !== separator)) return written === first.mark ? first : second;
  for (const [at, { values }] of first.columns.entries()) {
    const row = values.findIndex((_, each) => table.cell(each, prices[at].index).includes(written));
    if (row >= 0)
      throw askForMark(
        table,
        row,
        table.cell(row, prices[at].index),
        'has either decimals or thousands, and no other number settles which',
      );
  }
  return first;
}

/** The highest close over the lowest. */
function rangeOf({ columns: [{ values }] }: Numbers): number {
  let [lowest, highest] = [Infinity, 0];
  for (const value of values) {
    if (value > 0 && value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return highest / lowest;
}

function askForMark(table: Table, row: number, cell: string, cause: string): InputError {
  const choices = Object.entries(MARKS).map(([value, mark]) => {
    const [number] = readTexts([cell], { kind: 'number', mark }).values;
    return { value, meaning: `${quote(cell)} is ${Number.isNaN(number) ? 'no number' : number}` };
  });
  return new InputError(
    `${placeOf(table, row)}: ${quote(cell)} ${cause}. Use --decimal-mark point or --decimal-mark comma.`,
    'decimalMark',
    choices,
  );
}
