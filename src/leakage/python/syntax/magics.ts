const CELL_MAGIC = /^\s*%%(\w+)/;
const RUNS_PYTHON = new Set(['time', 'timeit', 'capture', 'prun']);

const TIMING = /([ \t]*)%time(?:it)? +(?=[A-Za-z_])/y;
const MAGIC = /([ \t]*(?:\w+ *= *)?)(?:[%!?]|[\w.]+\?\??$)(?:.*\\\r?\n)*.*/my;

/** Whether a cell is in some other language, such as `%%bash`. */
export function isForeign(cell: string): boolean {
  const magic = CELL_MAGIC.exec(cell);
  return magic !== null && !RUNS_PYTHON.has(magic[1]);
}

/** Python of the same length that does nothing, if a statement starts with IPython's own syntax. */
export function idleMagicAt(code: string, start: number): string | undefined {
  TIMING.lastIndex = MAGIC.lastIndex = start;
  const timing = TIMING.exec(code);
  if (timing) return `${timing[1]}0;`.padEnd(timing[0].length);
  const magic = MAGIC.exec(code);
  return magic ? `${magic[1]}0${magic[0].slice(magic[1].length + 1).replace(/./g, ' ')}` : undefined;
}
