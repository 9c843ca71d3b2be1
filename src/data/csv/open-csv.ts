import { counted, quote } from '../../core/wording';
import { informationIn } from '../findings/in-layout';
import type { OpenedTable } from '../open-table';
import { type Reading, SEPARATORS } from '../reading-options';
import { CsvTable } from './csv-table';
import { decode } from './decode';
import { readFirstRows } from './first-rows';
import { findFoot } from './foot';
import { findHead } from './head';
import { countLines } from './lines';
import { spacesToTabs } from './spaces';
import { hasWrappedLines, unwrapLines } from './unwrap';

/** Finds the table in a text. */
export async function openCsv(name: string, stored: Uint8Array, reading: Reading): Promise<OpenedTable> {
  const { bytes: decoded, encoding } = await decode(name, stored, reading.textEncoding);
  const wrapped = hasWrappedLines(decoded);
  const lines = wrapped ? unwrapLines(decoded) : decoded;
  const firstRows = readFirstRows(name, lines, reading);
  const { separator } = firstRows;
  const head = findHead(name, firstRows, reading.headerLine);
  const { header, headerLine, titleLines } = head;
  const bytes = separator === 'space' ? spacesToTabs(lines) : lines;
  const text = { name, bytes, separator: SEPARATORS[separator] };
  const foot = findFoot(text, head);
  const messages = [
    encoding === 'utf-8'
      ? 'Some bytes are not UTF-8, and are written as "�". --text-encoding names another encoding.'
      : encoding && `The text is read as ${encoding}, and written as UTF-8. --text-encoding names another encoding.`,
    wrapped && 'Each line is one quoted cell. It is read, and written, as the cells inside it.',
    separator === 'space' && 'Spaces set the columns apart. They are written out with tabs.',
    titleLines > 0 && `Left out ${counted(titleLines, 'line')} above the table.`,
    foot.lines.length > 0 &&
      `Left out ${counted(foot.lines.length, 'line')} below the table, from line ${countLines(bytes, 0, foot.start) + 1}: ${quote(foot.lines[0])}.`,
    header.length > 1 && `The header has ${header.length} rows. It is written out as one.`,
    header.length === 0 && 'There is no header, so the columns are named after their values.',
  ];
  return {
    table: new CsvTable({ ...text, bytes: bytes.subarray(0, foot.start) }, head),
    settled: { textEncoding: encoding ?? 'utf-8', separator, headerLine },
    notes: informationIn(messages),
  };
}
