const CELL_MAGIC = /^\s*%%(\w+)/;
const RUNS_PYTHON = new Set(['time', 'timeit', 'capture', 'prun']);

const TIMED_STATEMENT = /^([ \t]*)(%time(?:it)? +)(?=[A-Za-z_])/gm;
const MAGIC_LINE = /^([ \t]*)((?:%%?[A-Za-z]\w*(?=\s|$)|!(?!=)|\?\??\w|[\w.]+\?\??$)(?:.*\\\r?\n)*.*)/gm;
const CAPTURED_OUTPUT = /^([ \t]*\w+ *= *)([!%][A-Za-z].*)/gm;

/** IPython's syntax as plain Python that does nothing. All other text stays at its offset. */
export function withoutMagics(text: string): string {
  const magic = CELL_MAGIC.exec(text);
  if (magic && !RUNS_PYTHON.has(magic[1])) return '';
  const idle = (_: string, kept: string, code: string) => kept + '0' + code.slice(1).replace(/./g, ' ');
  return text
    .replace(TIMED_STATEMENT, (_, indent: string, code: string) => indent + '0;'.padEnd(code.length))
    .replace(MAGIC_LINE, idle)
    .replace(CAPTURED_OUTPUT, idle);
}
