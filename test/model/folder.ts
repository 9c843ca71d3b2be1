import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { folderWith, quantlabel } from '../support/cli';

/** A scratch folder to run commands in. A command is a list of arguments, or a line that is split at its spaces. */
export function folder(files) {
  const cwd = folderWith(files);
  const attempt = (command) => quantlabel(typeof command === 'string' ? command.split(' ') : command, { cwd });
  const run = (command) => {
    const { status, stdout, stderr } = attempt(command);
    expect({ status, stderr }, String(command)).toEqual({ status: 0, stderr: '' });
    return stdout;
  };
  return {
    cwd,
    run,
    json: (command) => JSON.parse(run(command)),
    /** The message, which must be one line and all that is printed. */
    refusal(command) {
      const { status, stdout, stderr } = attempt(command);
      expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({
        status: 2,
        stdout: '',
        lines: 1,
      });
      return stderr;
    },
    read: (name) => readFileSync(path.join(cwd, name), 'utf8'),
    write: (name, text) => writeFileSync(path.join(cwd, name), text),
  };
}

export const day = (index) => new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10);

/** Rows of cells as a CSV's text, and back. No cell may need quotes. */
export const toCsv = (rows, separator = ',') => rows.map((row) => `${row.join(separator)}\n`).join('');
export const fromCsv = (text) =>
  text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(','));

/** Every row of some half-open ranges. */
export const rowsIn = (ranges) =>
  ranges.flatMap(([from, to]) => Array.from({ length: to - from }, (_, at) => from + at));
