import { parse } from 'csv-parse/sync';
import { InputError } from '../../core/input-error';
import { type CellKind, kindOf, mostCommon } from '../cells/cell-kind';
import { knownNames } from '../layout/column-names';
import { LIMITS } from '../limits';
import { type Reading, SEPARATORS } from '../reading-options';
import type { CsvShape } from './csv-table';
import { nextLine } from './lines';
import { faultAt, grammar, LINE_TOO_LONG, TOO_MANY_CELLS, UNCLOSED_QUOTE } from './record';

type SeparatorName = keyof typeof SEPARATORS;

/** Most files show their shape in a few lines. Those with a long preamble get a second look. */
const LINES_LOOKED_AT = [12, 80, 1100];

export interface Head extends CsvShape {
  separator: SeparatorName;
  /** 0 without a header. */
  headerLine: number;
  /** Lines above the table that are not empty. */
  titleLines: number;
}

interface Row {
  cells: string[];
  kinds: CellKind[];
  start: number;
  line: number;
}

/** The first lines as one separator splits them. */
interface Split {
  separator: SeparatorName;
  rows: Row[];
  /** The rows that have values, and as many cells as most such rows. */
  body: Row[];
  score: number;
}

/** Finds the separator, the header and the first data row. */
export function readHead(name: string, bytes: Uint8Array, reading: Reading): Head {
  let best: Split | undefined;
  let end = 0;
  let lines = 0;
  for (const wanted of LINES_LOOKED_AT) {
    for (; lines < wanted + (reading.headerLine ?? 0) && end < bytes.length && end < LIMITS.lineBytes; lines++) {
      const next = nextLine(bytes, end, Math.min(bytes.length, end + LIMITS.lineBytes + 1));
      if (next - end > LIMITS.lineBytes) throw faultAt({ name, bytes }, end, LINE_TOO_LONG);
      end = next;
    }
    best = bestSplit(name, Buffer.from(bytes.buffer, bytes.byteOffset, end), reading.separator);
    if (end === bytes.length || isConvincing(best)) break;
  }
  if (best?.body.length) return shapeOf(best, reading.headerLine, name);
  if (best?.rows.length === 0 && bytes.some((byte) => byte === 0x22)) throw faultAt({ name, bytes }, 0, UNCLOSED_QUOTE);
  if (best?.rows.length === 0) throw new InputError(`${name}: the file is empty.`);
  throw new InputError(`${name}: there are no rows with numbers in it, so no prices.`);
}

/** A preamble of names and values, such as "Open,12.5", also has a shape; but it has no column of dates. */
function isConvincing({ rows, body }: Split): boolean {
  const last = body.slice(-5);
  const hasDate = (row: Row) => row.kinds.includes('date') || row.kinds.filter((kind) => kind === 'number').length > 2;
  return last.length === 5 && last[4] === rows[rows.length - 1] && last.every(hasDate);
}

function bestSplit(name: string, head: Buffer, given?: SeparatorName): Split {
  const present = (Object.keys(SEPARATORS) as SeparatorName[]).filter((each) => head.includes(SEPARATORS[each]));
  const marks = present.filter((each) => each !== 'space');
  const best = (names: SeparatorName[]) =>
    names.map((each) => split(name, head, each)).reduce((a, b) => (b.score > a.score ? b : a));
  if (given) return best([given]);
  // A separator that does not occur stands for a single column.
  const found = best(marks.length > 0 ? marks : ['comma']);
  const headed = found.rows.some((row) => row.cells.length > 1 && !found.body.includes(row));
  if (found.score >= 2 && (headed || found.rows[0] === found.body[0])) return found;
  const single = (['comma', 'semicolon'] as const).find((each) => !present.includes(each));
  const others = [...(single ? [single] : []), ...present.filter((each) => each === 'space')];
  return others.map((each) => split(name, head, each)).reduce((a, b) => (b.score > a.score ? b : a), found);
}

function split(name: string, head: Buffer, separator: SeparatorName): Split {
  const rows: Row[] = [];
  let start = 0;
  let line = 1;
  const on_record = (cells: string[], info: { bytes: number }) => {
    if (cells.length > LIMITS.columns) throw faultAt({ name, bytes: head }, start, TOO_MANY_CELLS);
    if (cells.some((cell) => cell.trim() !== '')) rows.push({ cells, kinds: cells.map(kindOf), start, line });
    line += head.toString('latin1', start, info.bytes).split(/\r\n?|\n/).length - 1;
    start = info.bytes;
    return null;
  };
  parse(head, { ...grammar(SEPARATORS[separator]), skip_records_with_error: true, on_record });

  const valued = rows.filter((row) => row.kinds.some(isValue));
  const width = mostCommon(valued.map((row) => row.cells.length).reverse());
  const body = valued.filter((row) => row.cells.length === width);
  // A wrong separator leaves several values in one cell, or cuts a decimal in two: fewer values, or less order.
  const values = body.flatMap((row) => row.kinds.filter(isValue)).length;
  const glued = body.flatMap((row) => row.cells.filter((cell) => /[;\t|]/.test(cell))).length;
  const named = rows.some((row) => row.cells.length === width && knownNames(row.cells) > 0) ? 1.5 : 0;
  return { separator, rows, body, score: values === 0 ? -Infinity : (values - 3 * glued) / rows.length + named };
}

function isValue(kind: CellKind): boolean {
  return kind === 'number' || kind === 'date' || kind === 'clock';
}

function shapeOf({ separator, rows, body }: Split, givenLine: number | undefined, name: string): Head {
  const width = body[0].cells.length;
  const lower = body.slice(body.length >> 1);
  const kinds = body[0].kinds.map((_, column) =>
    mostCommon(lower.map((row) => row.kinds[column]).filter((kind) => kind !== 'blank')),
  );
  const valueColumns = kinds.flatMap((kind, column) => (kind && isValue(kind) ? [column] : []));
  const isData = (row: Row) => {
    const fitting = valueColumns.filter((column) => row.kinds[column] === kinds[column]).length;
    const texts = valueColumns.filter((column) => row.kinds[column] === 'text').length;
    // Symbols and pandas' default names may be numbers, but then the first column's name is not.
    const dated = valueColumns.some((column) => kinds[column] === 'date' && row.kinds[column] === 'date');
    const first = row.kinds[valueColumns[0]];
    if (dated) return row.cells.length >= Math.min(width, 3) && (texts === 0 || fitting > texts);
    return (
      isValue(first) && fitting > texts && 2 * fitting >= valueColumns.length && row.cells.join() !== countingNames(row)
    );
  };

  const above = rows.slice(0, Math.max(rows.findIndex(isData), 0));
  let header = givenLine === undefined ? findHeader(above, width) : rows.find((row) => row.line === givenLine);
  if (givenLine && !header)
    throw new InputError(`${name}, line ${givenLine}: there is no header here. Check --header-line.`, 'headerLine');

  // pandas writes a row for each level of its column names, and one more for the name of the index.
  const isLevel = (row: Row) => row.cells.length === width && /^(ticker|symbol)s?$/i.test(row.cells[0].trim());
  const before = header && rows[rows.indexOf(header) - 1];
  const isFull = (row: Row) => row.cells.length === width && row.kinds.slice(1).every((kind) => kind !== 'blank');
  const repeats = (row: Row) => new Set(row.cells).size < width - 1;
  if (
    givenLine === undefined &&
    header &&
    before &&
    isFull(before) &&
    (isLevel(before) || (repeats(before) && repeats(header)))
  )
    header = before;
  const top = header ? rows.indexOf(header) : above.length;
  let bottom = header ? top + 1 : top;
  while (bottom < above.length && (isLevel(rows[bottom]) || !rows[bottom].kinds.some(isValue))) bottom++;
  if (bottom === rows.length) throw new InputError(`${name}: there are no rows below the header.`);

  const names = rows.slice(top, bottom).map((row) => row.cells);
  return {
    separator,
    header: names,
    headerLine: header?.line ?? 0,
    titleLines: top,
    bodyStart: rows[bottom].start,
    width: Math.max(width, ...names.map((cells) => cells.findLastIndex((cell) => cell.trim() !== '') + 1)),
  };
}

/** The header that pandas gives columns without names. */
function countingNames(row: Row): string {
  return row.cells.length > 1 ? row.cells.map((_, column) => column).join() : '';
}

/** The row that has the most known names; failing that, the last that fills the table's width. */
function findHeader(above: Row[], width: number): Row | undefined {
  const filled = (row: Row) => row.cells.filter((cell) => cell.trim() !== '').length;
  const wide = above.filter(
    (row) => filled(row) >= Math.min(width - 1, Math.max(2, width / 2)) && 2 * row.cells.length > width,
  );
  const known = wide.map((row) => knownNames(row.cells));
  return wide[known.lastIndexOf(Math.max(...known))];
}
