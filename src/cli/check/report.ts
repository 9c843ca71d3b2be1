import path from 'node:path';
import type { Problem } from '../../leakage/catalogue';
import { fileLinesOfNotebook } from '../../leakage/files/notebook';
import { readTextIfPossible } from '../../leakage/files/read-text';
import type { Place } from '../../leakage/finding';

export interface Report {
  /** How many files. */
  checked: number;
  problems: Problem[];
  /** What could not be checked. */
  failures: { file: string; message: string }[];
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Relative, with forward slashes, for a file below the working folder. */
export function shownPath(file: string): string {
  return isWithin('.', file) ? path.relative('.', file).replaceAll(path.sep, '/') || '.' : file;
}

export function shownPlace({ file, cell, start }: Place): string {
  return `${shownPath(file)}${cell === null ? '' : `:cell ${cell + 1}`}:${start.line + 1}:${start.column + 1}`;
}

const notebookLines = new Map<string, (place: Place) => number>();

/** A place as code hosts want it: counted from 1, and for a notebook a line of its JSON. */
export function regionOf(place: Place): {
  startLine: number;
  endLine: number;
  startColumn?: number;
  endColumn?: number;
} {
  const { file, cell, start, end } = place;
  if (cell === null) {
    return {
      startLine: start.line + 1,
      startColumn: start.column + 1,
      endLine: end.line + 1,
      endColumn: end.column + 1,
    };
  }
  const lineOf = notebookLines.get(file) ?? fileLinesOfNotebook(readTextIfPossible(file) ?? '');
  notebookLines.set(file, lineOf);
  return { startLine: lineOf(place) + 1, endLine: lineOf(place) + 1 };
}
