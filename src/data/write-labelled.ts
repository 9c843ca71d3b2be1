import type { Crew } from '../core/crew';
import { LABEL_COLUMNS, type Labels } from '../core/labels';
import type { Fingerprint } from './fingerprint';
import { csvCell } from './output/byte-sink';
import { isoStyleOf } from './output/iso-times';
import { keyNames, severalSymbols } from './output/key-columns';
import type { CopiedCells, KeyCells } from './output/row-sources';
import { fingerprintOf, type Turns, turnsAt } from './output/turns';
import { WRITE_TASK, type Writing } from './output/write-task';
import type { Output, PriceFile } from './price-file';

/** Small enough to stay in the processor's cache between formatting and writing. */
const CHUNK_BYTES = 2 ** 19;
const LABEL_BYTES_PER_ROW = 70;

/** Writes the source's rows, oldest first, each with its label. */
export async function writeLabelled(file: PriceFile, labels: Labels, output: Output, crew: Crew): Promise<Fingerprint> {
  const turns = turnsAt(output.fd);
  if (output.format === 'parquet') {
    const { writeParquet } = await import('./parquet/write-parquet');
    await writeParquet(file, labels, output.onlyLabels, turns, crew);
  } else await writeCsv(file, labels, output, turns, crew);
  return fingerprintOf(turns);
}

async function writeCsv(file: PriceFile, labels: Labels, output: Output, turns: Turns, crew: Crew): Promise<void> {
  const { rowCount } = file;
  const { rowOrder, rowOfBar, barOfRow } = file.rows.arrangement;
  const source = output.onlyLabels ? keyCells(file) : copiedCells(file);
  const { separator, decimalMark } = output.onlyLabels
    ? ({ separator: ',', decimalMark: '.' } as const)
    : file.spelling;
  const names = output.onlyLabels ? keyNames(file) : file.columnNames;
  const header = [...names, ...LABEL_COLUMNS, ...labels.extras.map(({ name }) => name)];
  const rowBytes = LABEL_BYTES_PER_ROW + (source.kind === 'copied' ? source.rows.bytes.length / rowCount : 0);
  const writing: Writing = {
    header: `${header.map((name) => csvCell(name, separator)).join(separator)}\n`,
    source,
    labels,
    rowCount,
    rowOrder,
    rowOfBar,
    barOfRow,
    places: file.bars.timed ? null : file.bars.time,
    separator,
    decimalMark,
    rowsPerChunk: Math.ceil(CHUNK_BYTES / rowBytes),
    gzip: output.format === 'csv.gz',
    turns,
  };
  await crew.map(WRITE_TASK, writing, Math.ceil(rowCount / writing.rowsPerChunk));
}

function copiedCells({ rows }: PriceFile): CopiedCells {
  const timeColumns = [rows.roles.time, rows.roles.timeOfDay].flatMap((info) => info?.index ?? []);
  return { kind: 'copied', rows: rows.table.asCsv(), columns: rows.keptColumns, timeColumns };
}

function keyCells(file: PriceFile): KeyCells {
  const { time } = file.rows;
  const style = isoStyleOf(time ?? new Float64Array(), file.spelling.utc);
  return { kind: 'keys', time, style, symbol: severalSymbols(file) };
}
