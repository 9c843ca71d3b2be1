import { isDeepStrictEqual } from 'node:util';
import type { BarColumns } from '../../core/bars';
import { shared } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { list, quote } from '../../core/wording';
import { type CellFormat, isBlank, Trait } from '../cells/cell-reader';
import { readTexts } from '../cells/readers';
import { otherMark } from '../formats/settle-numbers';
import { guessTimeFormat, settleTimes } from '../formats/settle-times';
import { type ColumnInfo, findColumn } from '../layout/columns';
import type { Layout } from '../layout/find-layout';
import type { RoleValues } from '../read-roles';
import { type Column, placeOf } from '../table';
import { type Arrangement, byBar } from './arrange';

const TRUTHS = { true: 1, false: 0 };

interface Values {
  /** By row. */
  values: Float64Array;
  /** Whether some cell that is not blank gave no value. */
  faulty: boolean;
}

const valuesOf = ({ values, unreadable }: Column): Values => ({ values, faulty: unreadable.count > 0 });

/** Reads the file's other columns when they are first asked for. */
export function otherColumns(
  { table, infos }: Layout,
  { mark, timeFormat, timePattern, readAhead }: RoleValues,
  arrangement: Arrangement,
  factors: Float64Array | null,
): BarColumns {
  const cache = new Map<string, Float64Array>();
  const cached = (kind: string, name: string, read: (info: ColumnInfo) => Float64Array) => {
    const info = findColumn(table.name, infos, name);
    const key = `${info.index} ${kind}`;
    const values = cache.get(key) ?? read(info);
    cache.set(key, values);
    return values;
  };

  /** The column by bar. A cell that gave no value is a fault, unless it is blank or its row is no bar. */
  function checked(info: ColumnInfo, { values, faulty }: Values, expected: string) {
    const isFault = (value: number, row: number) =>
      Number.isNaN(value) && (arrangement.barOfRow?.[row] ?? row) >= 0 && !isBlank(table.cell(row, info.index));
    const row = faulty ? values.findIndex(isFault) : -1;
    if (row < 0) return byBar(values, arrangement);
    throw new InputError(
      `${placeOf(table, row)}: ${quote(table.cell(row, info.index))} in column ${quote(info.name)} is not ${expected}.`,
    );
  }

  /** What it gives may be given again, and so must not be changed. */
  function read({ index }: ColumnInfo, format: CellFormat): Column {
    const request = { column: index, format };
    return readAhead.find((each) => isDeepStrictEqual(each.request, request))?.column ?? table.readNow(request);
  }

  /** Each distinct text is looked at once. */
  function readWords(info: ColumnInfo, words: Readonly<Record<string, number>>, numbers: CellFormat): Values {
    const { values: codes, texts } = read(info, { kind: 'text' });
    const known = new Map(Object.entries({ ...TRUTHS, ...words }));
    const meanings = readTexts(texts, numbers).values.map(
      (value, code) => known.get(texts[code].trim().toLowerCase()) ?? value,
    );
    const values = shared(Float64Array, codes.length);
    for (let row = 0; row < codes.length; row++) values[row] = codes[row] >= 0 ? meanings[codes[row]] : NaN;
    return { values, faulty: meanings.some((value, code) => Number.isNaN(value) && !isBlank(texts[code])) };
  }

  function readNumbers(info: ColumnInfo, words: Readonly<Record<string, number>>): Float64Array {
    let format: CellFormat = { kind: 'number', mark };
    let column = info.kind === 'text' ? undefined : read(info, format);
    // A column that was added later may have the other mark.
    if (column?.unreadable.count && info.kind === 'number' && !(column.traits & Trait.provesMark)) {
      const otherFormat: CellFormat = { kind: 'number', mark: otherMark(mark) };
      const other = read(info, otherFormat);
      if (other.unreadable.count < column.unreadable.count) [column, format] = [other, otherFormat];
    }
    const found = column?.unreadable.count === 0 ? valuesOf(column) : readWords(info, words, format);
    const names = Object.keys(words);
    return checked(info, found, names.length > 0 ? `a number or one of ${list(names)}` : 'a number');
  }

  function readTimes(info: ColumnInfo): Float64Array {
    if (timePattern)
      return checked(
        info,
        valuesOf(timePattern(table.readNow({ column: info.index, format: { kind: 'text' } }))),
        'a time',
      );
    // Without times, places in the series stand in for them.
    if (!timeFormat) return readNumbers(info, {});
    // Spelled like the file's own times, it has their order too, even where its values would leave that open.
    const alike = readTexts(info.sample, timeFormat).unreadable.count === 0;
    const format = alike ? timeFormat : guessTimeFormat(info, {});
    const column = read(info, format);
    return checked(
      info,
      valuesOf(alike ? column : settleTimes(table, info, { format, column }, false).column),
      'a time',
    );
  }

  const numbers = (name: string) => cached('numbers', name, (info) => readNumbers(info, {}));
  return {
    numbers,
    numbersOrWords: (name, words) => cached(JSON.stringify(words), name, (info) => readNumbers(info, words)),
    times: (name) => cached('times', name, readTimes),
    priceUnits: (name) =>
      cached('prices', name, () => {
        if (!factors) return numbers(name);
        const scaled = shared(Float64Array, factors.length);
        numbers(name).forEach((value, bar) => (scaled[bar] = value * factors[bar]));
        return scaled;
      }),
  };
}
