import type { OutputFormat } from './price-file';

const DATA_EXTENSION = /\.((csv|tsv|txt)(\.gz)?|parquet)$/i;

export function isDataFile(path: string): boolean {
  return DATA_EXTENSION.test(path);
}

/** The format that a file of this name is written in. */
export function formatOf(path: string): OutputFormat {
  if (/\.parquet$/i.test(path)) return 'parquet';
  return /\.gz$/i.test(path) ? 'csv.gz' : 'csv';
}

/** `data/AAPL.csv.gz` is `data/AAPL` and `.csv.gz`. */
export function splitExtension(path: string): [stem: string, extension: string] {
  const at = (DATA_EXTENSION.exec(path) ?? /(?<=[^\\/])\.[^.\\/]+$/.exec(path))?.index ?? path.length;
  return [path.slice(0, at), path.slice(at)];
}
