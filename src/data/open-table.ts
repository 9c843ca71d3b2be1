import path from 'node:path';
import { openCsv } from './csv/open-csv';
import { startsWith, unpack } from './load-bytes';
import type { Note } from './price-file';
import type { Reading } from './reading-options';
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
  return openCsv(name, await unpack(name, stored), reading);
}
