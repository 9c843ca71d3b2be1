import path from 'node:path';
import type { PriceFile } from '../../data/price-file';

/** `name` is in lower case, which a spreadsheet or a database may not have kept. */
export function hasColumn(file: PriceFile, name: string): boolean {
  return file.allColumnNames.some((each) => each.toLowerCase() === name);
}

export function nameOf(file: PriceFile): string {
  return path.basename(file.path);
}

/** Such as "AAPL.csv, line 12". */
export function placeOfBar(file: PriceFile, bar: number): string {
  const line = file.lineOfBar(bar);
  return `${nameOf(file)}, ${line === null ? `row ${file.sourceRowOfBar(bar) + 1}` : `line ${line}`}`;
}
