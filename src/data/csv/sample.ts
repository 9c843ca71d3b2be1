import { InputError } from '../../core/input-error';
import { SPREAD_ROWS, TOP_ROWS } from '../table';
import type { CsvShape } from './csv-table';
import { nextLine } from './lines';
import { CsvRecord, type CsvText } from './record';

/** The first rows, and rows at even steps through the rest: column by column. */
export function sampleColumns(text: CsvText, { bodyStart, width }: CsvShape): string[][] {
  const { bytes } = text;
  const record = new CsvRecord(text);
  const columns = Array.from({ length: width }, (): string[] => []);
  let at = bodyStart;
  const take = () => {
    record.split(at);
    at = record.next;
    if (record.isEmptyFrom(0) || !record.isEmptyFrom(width)) return;
    columns.forEach((cells, column) => cells.push(record.cell(column)));
  };

  while (at < bytes.length && columns[0].length < TOP_ROWS) take();
  const [top, step] = [at, (bytes.length - at) / SPREAD_ROWS];
  for (let row = 0; row < SPREAD_ROWS; row++) {
    at = nextLine(bytes, Math.max(at - 1, Math.floor(top + (row + 0.9) * step)), bytes.length);
    try {
      if (at < bytes.length) take();
    } catch (error) {
      // This line may lie inside a quoted cell. A real fault is met again when all rows are read.
      if (!(error instanceof InputError)) throw error;
      break;
    }
  }
  return columns;
}
