import { parse } from 'csv-parse/sync';
import { isLineEnd, textOf } from '../cells/ascii';
import { kindOf } from '../cells/cell-kind';
import { timeCandidates } from '../formats/time-candidates';
import type { Head } from './head';
import { type CsvText, grammar } from './record';

const MOST_BYTES = 2 ** 14;

export interface Foot {
  /** Where the rows end. */
  start: number;
  /** Those that are not empty. */
  lines: string[];
}

/** The remarks below a table, such as where it was downloaded. */
export function findFoot({ bytes, separator }: CsvText, head: Head): Foot {
  const foot: Foot = { start: bytes.length, lines: [] };
  const limit = Math.max(head.bodyStart, bytes.length - MOST_BYTES);
  for (let end = bytes.length, from = end; head.width > 1; end = --from) {
    while (from > limit && !isLineEnd(bytes[from - 1])) from--;
    if (from <= limit) break;
    const line = textOf(bytes, from, end);
    // An odd quote ends a cell that began on an earlier line.
    if (line.split('"').length % 2 === 0) break;
    const [cells = []] = parse(line, { ...grammar(separator), skip_records_with_error: true });
    const filled = cells.map((cell) => cell.trim()).filter(Boolean);
    if (filled.length === 0) continue;
    if (!isRemark(filled, head)) break;
    foot.start = from;
    foot.lines.unshift(filled.join(' '));
  }
  return foot;
}

/** A few cells of words, with no number or time among them. One word may be a row's symbol, where rows have words. */
function isRemark(cells: string[], { width, hasWords }: Head): boolean {
  const isWords = (cell: string) =>
    !['number', 'blank'].includes(kindOf(cell)) && /[^\d\s.,:/-]/.test(cell) && timeCandidates([cell]).length === 0;
  return 2 * cells.length <= width && cells.every(isWords) && !(hasWords && /^[^\s:`]+$/.test(cells[0]));
}
