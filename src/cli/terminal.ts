import type { Note } from '../data/price-file';

/** Names from a user's file stay text: control characters in them would drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function print(lines: string | string[]): void {
  process.stdout.write(`${printable([lines].flat().join('\n'))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Lines up rows of cells. `alignment` has an `l` or an `r` for each column. */
export function columns(rows: string[][], alignment: string): string[] {
  const widths = [...alignment].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number) => cell[alignment[column] === 'r' ? 'padStart' : 'padEnd'](widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

export function describeNote({ severity, message }: Note): string {
  return `${severity === 'warning' ? 'Warning' : 'Note'}: ${message}`;
}
