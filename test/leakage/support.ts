import path from 'node:path';
import { Checker } from '../../src/leakage/checker';
import { kindOf } from '../../src/leakage/files/file-kind';

const checker = new Checker(path.resolve(import.meta.dirname, '../../node_modules/@vscode/tree-sitter-wasm/wasm'));

/** Checks `text` as a file called `name` that has nothing around it. */
export function check(name, text, settings = {}) {
  const source = { file: path.resolve(name), kind: kindOf(name), cells: [{ index: null, text }] };
  return checker.check(source, { roots: [], read: () => undefined }, { levels: {}, ...settings });
}

const offsetOf = (text, { line, column }) =>
  text
    .split('\n')
    .slice(0, line)
    .reduce((total, each) => total + each.length + 1, column);

export function textAt(text, { start, end }) {
  return text.slice(offsetOf(text, start), offsetOf(text, end));
}

export function applyFix(text, { edits }) {
  return edits
    .map(({ place, text: inserted }) => [offsetOf(text, place.start), offsetOf(text, place.end), inserted])
    .sort(([a], [b]) => b - a)
    .reduce((result, [start, end, inserted]) => result.slice(0, start) + inserted + result.slice(end), text);
}
