import type { Symbols } from '../bars/arrange';
import type { PriceFile } from '../price-file';

export function severalSymbols({ rows }: PriceFile): Symbols | null {
  return rows.symbols && rows.symbols.names.length > 1 ? rows.symbols : null;
}

/** The columns that stand for the source's where only labels are written. */
export function keyNames(file: PriceFile): string[] {
  return severalSymbols(file) ? ['timestamp', 'symbol'] : ['timestamp'];
}
