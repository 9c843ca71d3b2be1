import { closeSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { soloCrew } from '../../src/core/crew';
import { checkValues } from '../../src/core/options/option';
import { readPriceFile } from '../../src/data/read-price-file';
import { READING_OPTIONS } from '../../src/data/reading-options';

/** Reads a text, its lines or its bytes as the file `prices.csv`. */
export function read(content, options = {}) {
  const bytes = Buffer.from(Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return readPriceFile({ path: 'prices.csv', bytes }, checkValues(READING_OPTIONS, options), soloCrew);
}

export const closesOf = (file) => [...file.bars.close];
export const notesOf = (file) => file.notes.map(({ message }) => message);
export const symbolsOf = (file) => file.bars.series.map(({ symbol }) => symbol);

/** In ISO, without the parts that are zero. */
export function timesOf(file) {
  return [...file.bars.time].map((time) => new Date(time).toISOString().replace(/(T00:00)?(:00)?\.000Z$|Z$/, ''));
}
