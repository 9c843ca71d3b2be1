import { parse } from 'csv-parse/sync';
import { Ascii } from '../cells/ascii';
import { type CellKind, isValue, kindOf, mostCommon } from '../cells/cell-kind';
import { knownNames } from '../layout/column-names';
import { LIMITS } from '../limits';
import { type Reading, SEPARATORS } from '../reading-options';
import { nextLine } from './lines';
import { faultAt, grammar, LINE_TOO_LONG, TOO_MANY_CELLS, UNCLOSED_QUOTE } from './record';
import { spacesToTabs } from './spaces';

type SeparatorName = keyof typeof SEPARATORS;

/** Most files show their shape in a few lines. Those with a long preamble get more looks. */
const LINES_LOOKED_AT = [10, 80, 1100];
const CONVINCING_ROWS = 5;
const MARKS = ['comma', 'semicolon', 'tab', 'pipe'] as const;

export interface Row {
  cells: string[];
  kinds: CellKind[];
  start: number;
  line: number;
}

/** The top of a file as one separator splits it. */
export interface FirstRows {
  separator: SeparatorName;
  /** Those that are not empty. */
  rows: Row[];
  /** Those that have values, and as many cells as most such rows. */
  body: Row[];
  /** Where a record starts that has a quote with no end in sight. */
  openQuote?: number;
}

/** Splits the top of the file by the separator that makes the best table of it. */
export function readFirstRows(name: string, bytes: Uint8Array, { separator, headerLine = 0 }: Reading): FirstRows {
  let best: FirstRows = { separator: 'comma', rows: [], body: [] };
  let [end, lines] = [0, 0];
  for (const wanted of LINES_LOOKED_AT) {
    for (; lines < wanted + headerLine && end < bytes.length && end < LIMITS.lineBytes; lines++) {
      const next = nextLine(bytes, end, Math.min(bytes.length, end + LIMITS.lineBytes + 1));
      if (next - end > LIMITS.lineBytes) throw faultAt({ name, bytes }, end, LINE_TOO_LONG);
      end = next;
    }
    const head = bytes.subarray(0, end);
    best = separator ? split(name, head, separator) : bestSplit(name, head);
    if (end === bytes.length || end >= LIMITS.lineBytes || isConvincing(best)) break;
  }
  if (best.body.length === 0 && best.openQuote !== undefined)
    throw faultAt({ name, bytes }, best.openQuote, UNCLOSED_QUOTE);
  return best;
}

/** A preamble of names and values, such as "Open,12.5", has a shape too; but no column of dates, and few numbers. */
function isConvincing({ rows, body }: FirstRows): boolean {
  const last = body.slice(-CONVINCING_ROWS);
  const isBar = ({ kinds }: Row) => kinds.filter(isValue).length >= 2;
  return last.length === CONVINCING_ROWS && last.at(-1) === rows.at(-1) && last.every(isBar);
}

function bestSplit(name: string, head: Uint8Array): FirstRows {
  const occurs = (separator: SeparatorName) => head.includes(SEPARATORS[separator].charCodeAt(0));
  const bestOf = (splits: FirstRows[]) => splits.reduce((best, each) => (scoreOf(each) > scoreOf(best) ? each : best));
  const splits = MARKS.filter(occurs).map((each) => split(name, head, each));
  if (splits.some((each) => (each.rows[0] === each.body[0] ? each.body[0]?.cells.length > 2 : isNamed(each))))
    return bestOf(splits);
  // A separator that does not occur leaves one column, which may have decimal commas.
  const absent = MARKS.filter((each) => !occurs(each)).slice(0, 1);
  const others = [...absent, ...(head.includes(Ascii.space) ? (['space'] as const) : [])];
  return bestOf([...splits, ...others.map((each) => split(name, head, each))]);
}

/** Whether a row as wide as the body has a name that we know. */
function isNamed({ rows, body }: FirstRows): boolean {
  const width = body[0]?.cells.length;
  return rows.some((row) => row.cells.length === width && !row.kinds.every(isValue) && knownNames(row.cells) > 0);
}

/** A wrong separator leaves several values in one cell, or cuts a decimal in two so that the header no longer fits. */
function scoreOf(split: FirstRows): number {
  const { rows, body, separator } = split;
  const values = body.flatMap((row) => row.kinds.filter(isValue)).length;
  const unsplit = separator === 'space' ? /[,;|]./ : /[;\t|]/;
  const glued = body.flatMap((row) =>
    row.cells.filter((cell, at) => row.kinds[at] !== 'number' && unsplit.test(cell)),
  ).length;
  const cutDates = separator === 'space' && !body.some((row) => row.kinds.includes('number'));
  return values === 0 || cutDates ? -Infinity : (values - 3 * glued) / rows.length + (isNamed(split) ? 1.5 : 0);
}

function split(name: string, head: Uint8Array, separator: SeparatorName): FirstRows {
  const bytes = Buffer.from(separator === 'space' ? spacesToTabs(head) : head);
  const found: FirstRows = { separator, rows: [], body: [] };
  let [start, line] = [0, 1];
  const on_record = (cells: string[], info: { bytes: number }) => {
    if (cells.length > LIMITS.columns) throw faultAt({ name, bytes }, start, TOO_MANY_CELLS);
    if (cells.some((cell) => cell.trim() !== '')) found.rows.push({ cells, kinds: cells.map(kindOf), start, line });
    line += bytes.toString('latin1', start, info.bytes).split(/\r\n?|\n/).length - 1;
    start = info.bytes;
    return null;
  };
  const on_skip = () => void (found.openQuote = start);
  parse(bytes, { ...grammar(SEPARATORS[separator]), skip_records_with_error: true, on_record, on_skip });

  const valued = found.rows.filter((row) => row.kinds.some(isValue));
  const width = mostCommon(valued.map((row) => row.cells.length).reverse());
  return { ...found, body: valued.filter((row) => row.cells.length === width) };
}
