import type { Language, Tree, TreeCursor } from '@vscode/tree-sitter-wasm';
import type { Cell, Node } from './node';

/** How a cell's text differs from when `root` was made: from `start` up to `end`, by `growth` characters. */
export interface Change {
  root: Node;
  start: number;
  end: number;
  growth: number;
}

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

/** Copies trees out of WebAssembly. Statements that a change did not touch are taken over from the last copy. */
export function copierFor(language: Language): (tree: Tree, cell: Cell, change?: Change) => Node {
  const isNamed = language.types.map((_, id) => language.nodeTypeIsNamed(id));

  function copyChildren(cursor: TreeCursor, parent: Node, depth: number, reuse: (node: Node) => boolean): void {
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
        const isDone = isPlainString || LEAVES.has(type) || (holdsStatements(parent) && reuse(node));
        if (!isDone) copyChildren(cursor, node, depth + 1, reuse);
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  return (tree, cell, change) => {
    const root = newNode('module', cell, 0, cell.text.length);
    const cursor = tree.walk();
    copyChildren(cursor, root, 0, change ? reuser(change) : () => false);
    cursor.delete();
    return root;
  };
}

const holdsStatements = ({ type }: Node) => type === 'block' || type === 'module';

function newNode(type: string, cell: Cell, start: number, end: number, parent?: Node, field?: string): Node {
  return { type, field, parent, children: [], operators: WITH_OPERATORS.has(type) ? [] : undefined, cell, start, end };
}

/** Gives a new statement the children of the old one with the same text, if there is one. */
function reuser({ root, start, end, growth }: Change): (node: Node) => boolean {
  const untouched = new Map<number, Node>();
  const collect = (parent: Node) => {
    for (const node of parent.children) {
      if (node.end >= start && node.start + growth <= end) collect(node);
      else if (holdsStatements(parent)) untouched.set(node.end < start ? node.start : node.start + growth, node);
    }
  };
  collect(root);

  return (node) => {
    const old = untouched.get(node.start);
    if (old?.type !== node.type || old.end - old.start !== node.end - node.start) return false;
    untouched.delete(node.start);
    node.children = old.children;
    adopt(node, node.start - old.start);
    return true;
  };
}

function adopt(parent: Node, shift: number): void {
  for (const node of parent.children) {
    node.parent = parent;
    node.cell = parent.cell;
    node.start += shift;
    node.end += shift;
    adopt(node, shift);
  }
}
