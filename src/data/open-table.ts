import path from 'node:path';
import { counted } from '../core/wording';
import { CsvTable } from './csv/csv-table';
import { decode } from './csv/decode';
import { readFirstRows } from './csv/first-rows';
import { findHead } from './csv/head';
import { spacesToTabs } from './csv/spaces';
import { informationIn } from './findings/in-layout';
import { startsWith, unpack } from './load-bytes';
import type { Note } from './price-file';
import { type Reading, SEPARATORS } from './reading-options';
import type { Table } from './table';

export interface OpenedTable {
  table: Table;
  /** The choices that were made in opening it. */
  settled: Partial<Reading>;
  notes: Note[];
}

/** Tells the format by the content, whatever the file's name says. */
export async function openTable(file: string, stored: Uint8Array, reading: Reading): Promise<OpenedTable> {
  const name = path.basename(file);
  if (startsWith(stored, 'PAR1')) {
    const { openParquet } = await import('./parquet/parquet-table');
    return { table: await openParquet(name, stored), settled: {}, notes: [] };
  }
  const [decoded, textEncoding] = await decode(name, await unpack(name, stored), reading.textEncoding);
  const firstRows = readFirstRows(name, decoded, reading);
  const { separator } = firstRows;
  const head = findHead(name, firstRows, reading.headerLine);
  const { header, headerLine, titleLines } = head;
  const bytes = separator === 'space' ? spacesToTabs(decoded) : decoded;
  const messages = [
    textEncoding !== 'utf-8' && `The text is in ${textEncoding}. It is written out as UTF-8.`,
    separator === 'space' && 'Spaces set the columns apart. They are written out with tabs.',
    titleLines > 0 && `Left out ${counted(titleLines, 'line')} above the table.`,
    header.length > 1 && `The header has ${header.length} rows. It is written out as one.`,
    header.length === 0 && 'There is no header, so the columns are named after their values.',
  ];
  return {
    table: new CsvTable({ name, bytes, separator: SEPARATORS[separator] }, head),
    settled: { textEncoding, separator, headerLine },
    notes: informationIn(messages),
  };
}
