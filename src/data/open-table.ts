import path from 'node:path';
import { counted } from '../core/wording';
import { CsvTable } from './csv/csv-table';
import { decode } from './csv/decode';
import { readHead } from './csv/head';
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
  const [bytes, textEncoding] = await decode(name, await unpack(name, stored), reading.textEncoding);
  const head = readHead(name, bytes, reading);
  const { separator, headerLine, titleLines } = head;
  const messages = [
    textEncoding !== 'utf-8' && `The text is in ${textEncoding}. It is written out as UTF-8.`,
    titleLines > 0 && `Left out ${counted(titleLines, 'line')} above the table.`,
    headerLine === 0 && 'There is no header, so the columns are named after their values.',
  ];
  return {
    table: new CsvTable({ name, bytes, separator: SEPARATORS[separator] }, head),
    settled: { textEncoding, separator, headerLine },
    notes: messages.filter((message) => message !== false).map((message) => ({ severity: 'information', message })),
  };
}
