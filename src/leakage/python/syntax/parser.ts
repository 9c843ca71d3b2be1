import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Language, Parser, type TreeCursor } from '@vscode/tree-sitter-wasm';
import { withoutMagics } from './magics';
import type { Cell, Node } from './node';
import { withoutUnfinishedLines } from './unfinished-lines';

export type Parse = (cell: Cell) => Node;

/** Deeper nodes are left out, so that the tree can be walked by recursion. */
const MAX_DEPTH = 150;

const WITH_OPERATORS = new Set([
  'binary_operator',
  'unary_operator',
  'boolean_operator',
  'comparison_operator',
  'augmented_assignment',
  'slice',
]);
const IGNORED = new Set(['comment', 'line_continuation', 'string_start', 'string_end']);
const LEAVES = new Set(['identifier', 'integer', 'float', 'string_content', 'true', 'false', 'none']);
const SLICE_FIELDS = ['start', 'stop', 'step'];
const FORMATTED = /^r?f/i;

export async function loadParser(wasmFolder: string): Promise<Parse> {
  await Parser.init({ locateFile: (name: string) => path.join(wasmFolder, name) });
  const language = await Language.load(await readFile(path.join(wasmFolder, 'tree-sitter-python.wasm')));
  const parser = new Parser().setLanguage(language);
  const isNamed = language.types.map((_, id) => language.nodeTypeIsNamed(id));

  function copyChildren(cursor: TreeCursor, parent: Node, depth: number): void {
    if (depth > MAX_DEPTH || !cursor.gotoFirstChild()) return;
    const { cell, operators } = parent;
    do {
      const id = cursor.nodeTypeId;
      const type = language.types[id] ?? 'ERROR';
      if (isNamed[id] === false) operators?.push(type);
      else if (!IGNORED.has(type)) {
        const field = parent.type === 'slice' ? SLICE_FIELDS[operators?.length ?? 0] : cursor.currentFieldName;
        const node = newNode(type, cell, cursor.startIndex, cursor.endIndex, parent, field ?? undefined);
        parent.children.push(node);
        const isPlainString = type === 'string' && !FORMATTED.test(cell.text.slice(node.start, node.start + 2));
        if (!isPlainString && !LEAVES.has(type)) copyChildren(cursor, node, depth + 1);
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  return (cell) => {
    const root = newNode('module', cell, 0, cell.text.length);
    const code = withoutMagics(cell.text);
    let tree = parser.parse(code);
    if (tree?.rootNode.hasError) {
      tree.delete();
      tree = parser.parse(withoutUnfinishedLines(code));
    }
    if (!tree) return root;
    const cursor = tree.walk();
    copyChildren(cursor, root, 0);
    cursor.delete();
    tree.delete();
    return root;
  };
}

function newNode(type: string, cell: Cell, start: number, end: number, parent?: Node, field?: string): Node {
  return { type, field, parent, children: [], operators: WITH_OPERATORS.has(type) ? [] : undefined, cell, start, end };
}
