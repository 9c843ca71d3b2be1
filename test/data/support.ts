import { closeSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { soloCrew } from '../../src/core/crew';
import { Labeller } from '../../src/core/labelling/labeller';
import { resolveOptions } from '../../src/core/options/label-options';
import { checkValues } from '../../src/core/options/option';
import { readPriceFile } from '../../src/data/read-price-file';
import { READING_OPTIONS } from '../../src/data/reading-options';
import { writeLabelled } from '../../src/data/write-labelled';
import { folderWith } from '../support/cli';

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

/** The error that reading gives. */
export function refusal(content, options = {}) {
  return read(content, options).then(
    () => Promise.reject(new Error('The file was read.')),
    (error) => error,
  );
}

/** Labels each bar with its next return, and gives the bytes that are written. */
export async function written(file, format = 'csv', out = path.join(folderWith(), 'out')) {
  const labels = await new Labeller(file.bars, file, soloCrew).label(resolveOptions({ method: 'return' }));
  const fd = openSync(out, 'w');
  try {
    await writeLabelled(file, labels, { fd, format, onlyLabels: false }, soloCrew);
  } finally {
    closeSync(fd);
  }
  return readFileSync(out);
}

export async function writtenLines(file) {
  return String(await written(file))
    .trimEnd()
    .split('\n');
}
