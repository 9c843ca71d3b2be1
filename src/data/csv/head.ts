import { InputError } from '../../core/input-error';
import { commonKind, isValue } from '../cells/cell-kind';
import { isNumbering, knownNames } from '../layout/column-names';
import type { CsvShape } from './csv-table';
import type { FirstRows, Row } from './first-rows';

export interface Head extends CsvShape {
  /** 0 without a header. */
  headerLine: number;
  /** Lines above the header that are not empty. */
  titleLines: number;
  /** Whether the rows have a column of text. */
  hasWords: boolean;
}

/** Tells titles, header and data apart. */
export function findHead(name: string, { rows, body }: FirstRows, headerLine: number | undefined): Head {
  if (rows.length === 0) throw new InputError(`${name}: the file is empty.`);
  if (rows.length === 1 && body.length === 0) throw new InputError(`${name}: there are no rows below the header.`);
  if (body.length === 0)
    throw new InputError(`${name}: no row has a number in it. If it has prices, name its --separator.`, 'separator');
  const width = body[0].cells.length;
  const firstData = Math.max(rows.findIndex(looksLike(body)), 0);

  const top =
    headerLine === undefined ? findHeader(rows, firstData, width) : rows.findIndex(({ line }) => line === headerLine);
  if (headerLine && top < 0)
    throw new InputError(`${name}, line ${headerLine}: there is no header here. Check --header-line.`, 'headerLine');
  // Rows of symbols, of units or of dashes may follow the names.
  const isRule = ({ cells }: Row) => width > 1 && /^[-=\s]+$/.test(cells.join(''));
  const isHeading = (row: Row) =>
    isSymbolRow(row) || isRule(row) || (row.kinds.includes('text') && !row.kinds.some(isValue));
  let bottom = top < 0 ? firstData : top + 1;
  while (bottom < firstData && isHeading(rows[bottom])) bottom++;
  if (bottom === rows.length) throw new InputError(`${name}: there are no rows below the header.`);

  const header = top < 0 ? [] : rows.slice(top, bottom).map(({ cells }) => cells);
  return {
    header,
    headerLine: top < 0 ? 0 : rows[top].line,
    titleLines: top < 0 ? firstData : top,
    hasWords: body[body.length - 1].kinds.includes('text'),
    bodyStart: rows[bottom].start,
    width: Math.max(width, ...header.map((cells) => cells.findLastIndex((cell) => cell.trim() !== '') + 1)),
  };
}

/** A test for rows that have their dates and numbers where the lower half of `body` has them. */
function looksLike(body: Row[]): (row: Row) => boolean {
  const lower = body.slice(body.length >> 1);
  const kinds = body[0].kinds.map((_, column) => commonKind(lower.map((row) => row.kinds[column])));
  const valueColumns = [...kinds.keys()].filter((column) => isValue(kinds[column]));
  return (row) => {
    const fitting = valueColumns.filter((column) => row.kinds[column] === kinds[column]);
    const texts = valueColumns.filter((column) => row.kinds[column] === 'text').length;
    if (fitting.some((column) => kinds[column] === 'date')) {
      return row.cells.length >= Math.min(kinds.length, 3) && fitting.length > texts;
    }
    // Symbols may be numbers, but then the name of the first column is not.
    const mostlyFits = fitting.length > texts && 2 * fitting.length >= valueColumns.length;
    return mostlyFits && isValue(row.kinds[valueColumns[0]]) && !isNumbering(row.cells);
  };
}

/** Of the rows above the data, the one with the most known names, or else the last that spans the table; -1 if none does. */
function findHeader(rows: Row[], firstData: number, width: number): number {
  const filled = ({ cells }: Row) => cells.filter((cell) => cell.trim() !== '').length;
  const spans = (row: Row) =>
    filled(row) >= Math.min(width - 1, Math.max(2, width / 2)) && 2 * row.cells.length > width;
  const known = rows.slice(0, firstData).map((row) => (spans(row) ? knownNames(row.cells) : -1));
  const best = known.lastIndexOf(Math.max(0, ...known));
  if (best < 1) return best;

  // pandas writes a row for each level of its column names, and either may be the one with more known names.
  const [upper, names] = [rows[best - 1], rows[best]];
  const repeats = ({ cells }: Row) => new Set(cells).size < width - 1;
  const isLevel =
    filled(upper) >= width - 1 &&
    (isSymbolRow(upper) || (isSymbolRow(names) && known[best - 1] > 1) || (repeats(upper) && repeats(names)));
  return upper.cells.length === width && (isLevel || headsGroups(upper, names)) ? best - 1 : best;
}

/** Whether there is one heading for each time that the names repeat, as in a spreadsheet with a block for each symbol. */
function headsGroups(upper: Row, { cells }: Row): boolean {
  const groups = cells.filter((cell) => cell === cells[1]).length;
  return groups > 1 && cells[1] !== '' && new Set(upper.cells.slice(1).filter(Boolean)).size === groups;
}

function isSymbolRow({ cells }: Row): boolean {
  return /^(ticker|symbol)s?$/i.test(cells[0].trim());
}
