import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Language, Parser, type Point, type Tree } from '@vscode/tree-sitter-wasm';
import { type Change, copierFor } from './copier';

import type { Cell, Node } from './node';
import { repaired } from './repair';

/** The nodes are good until the same cell is parsed again. */
export type Parse = (cell: Cell) => Node;

interface Parsed {
  code: string;
  tree: Tree;
  root: Node;
}

/** The characters of the cells whose trees are kept, so that after a keystroke only what changed is parsed again. */
const MAX_KEPT = 1_500_000;

export async function loadParser(wasmFolder: string): Promise<Parse> {
  await Parser.init({ locateFile: (name: string) => path.join(wasmFolder, name) });
  const language = await Language.load(await readFile(path.join(wasmFolder, 'tree-sitter-python.wasm')));
  const parser = new Parser().setLanguage(language);
  const copy = copierFor(language);
  const kept = new Map<string, Parsed>();
  let keptLength = 0;

  function forget(key: string): void {
    const parsed = kept.get(key);
    kept.delete(key);
    keptLength -= (parsed?.code.length ?? -key.length) + key.length;
    parsed?.tree.delete();
  }

  return (cell) => {
    const key = `${cell.index} ${cell.file}`;
    const before = kept.get(key);
    if (before?.root.cell.text === cell.text) {
      // It goes to the back of the queue to be forgotten.
      kept.delete(key);
      kept.set(key, before);
      return before.root;
    }
    const code = repaired(cell.text);
    const change = before && edit(before, code);
    const tree = parser.parse(code, before?.tree);
    if (!tree) throw new Error('The Python parser gave no tree.');
    const root = copy(tree, cell, change);

    forget(key);
    kept.set(key, { code, tree, root });
    keptLength += code.length + key.length;
    for (const oldest of kept.keys()) {
      if (keptLength <= MAX_KEPT) break;
      forget(oldest);
    }
    return root;
  };
}

/** Tells the old tree which stretch of its text was replaced. */
function edit({ code: old, tree, root }: Parsed, code: string): Change {
  const most = Math.min(old.length, code.length);
  let [start, tail] = [0, 0];
  while (start < most && old.charCodeAt(start) === code.charCodeAt(start)) start++;
  while (tail < most - start && old.charCodeAt(old.length - 1 - tail) === code.charCodeAt(code.length - 1 - tail))
    tail++;
  const [oldEnd, end] = [old.length - tail, code.length - tail];
  tree.edit({
    startIndex: start,
    oldEndIndex: oldEnd,
    newEndIndex: end,
    startPosition: pointAt(code, start),
    oldEndPosition: pointAt(old, oldEnd),
    newEndPosition: pointAt(code, end),
  });
  return { root, start, end, growth: end - oldEnd };
}

function pointAt(text: string, offset: number): Point {
  const lines = text.slice(0, offset).split('\n');
  return { row: lines.length - 1, column: lines[lines.length - 1].length };
}
