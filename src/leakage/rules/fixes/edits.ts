import type { Fix } from '../../finding';
import { argumentNode } from '../../python/library/call';
import { ancestor, child, keywordIn, type Node, placeIn, placeOf, textOf } from '../../python/syntax/node';
import type { Site } from '../../python/values/scope';

export type Edit = Fix['edits'][number];

export const replace = (node: Node, text: string): Edit => ({ place: placeOf(node), text });

export const insertAfter = (node: Node, text: string): Edit => ({ place: placeIn(node.cell, node.end), text });

const ATOMS = new Set(['identifier', 'attribute', 'call', 'subscript', 'integer', 'parenthesized_expression']);

/** Its text, in brackets where an operator or a method beside it would need them. */
export const asOperand = (node: Node) => (ATOMS.has(node.type) ? textOf(node) : `(${textOf(node)})`);

/** Removes an argument or an item with its comma. `all` are those being removed together. */
export function removeItem(item: Node, all = [item]): Edit {
  const siblings = item.parent?.children ?? [];
  const at = siblings.indexOf(item);
  const keepsLater = siblings.slice(at + 1).some((each) => !all.includes(each));
  const [start, end] = keepsLater
    ? [item.start, siblings[at + 1].start]
    : [siblings[at - 1]?.end ?? item.start, item.end];
  return { place: placeIn(item.cell, start, end), text: '' };
}

/** Sets arguments of a call, each in place if it is given already. */
export function setArguments(
  call: Node,
  values: { name: string; position?: number; text: string }[],
  removed: string[] = [],
): Edit[] {
  const list = child(call, 'arguments');
  if (list?.type !== 'argument_list') return [];
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const { name, position, text } of values) {
    const given = argumentNode(call, position, name);
    if (given) edits.push(replace(given, text));
    else added.push(`${name}=${text}`);
  }
  for (const keyword of removed.flatMap((name) => keywordIn(call, name) ?? [])) {
    edits.push(added.length > 0 ? replace(keyword, added.splice(0).join(', ')) : removeItem(keyword));
  }
  if (added.length === 0) return edits;
  // A `**` may hold the same name, and Python refuses to be given one twice.
  if (list.children.some(({ type }) => type === 'dictionary_splat')) return [];
  const last = list.children.at(-1);
  if (!last) return [{ place: placeIn(list.cell, list.start + 1), text: added.join(', ') }];
  const indent = indentOf(last);
  const separator = indent === undefined ? ', ' : `,${lineBreakOf(last)}${indent}`;
  return [...edits, insertAfter(last, added.map((each) => separator + each).join(''))];
}

/** What stands before a node that is the first on its line. */
function indentOf({ cell, start }: Node): string | undefined {
  const before = cell.text.slice(cell.text.lastIndexOf('\n', start - 1) + 1, start);
  return start === 0 ? '' : /^[ \t]*$/.test(before) ? before : undefined;
}

const lineBreakOf = ({ cell }: Node) => (cell.text.includes('\r\n') ? '\r\n' : '\n');

/** Adds a statement after another, on a line of its own where the other has its line to itself. */
export function insertStatementAfter(statement: Node, text: string): Edit {
  const { cell, end } = statement;
  const indent = indentOf(statement);
  const rest = /^[ \t]*(#.*)?(?=\r?\n|$)/.exec(cell.text.slice(end))?.[0];
  if (indent === undefined || rest === undefined) return insertAfter(statement, `; ${text}`);
  return { place: placeIn(cell, end + rest.length), text: lineBreakOf(statement) + indent + text };
}

/** How to refer to a library's class at a site, and the import to add if there is none. */
export function imported(module: string, name: string, site: Site, cells: Node[]): { name: string; edits: Edit[] } {
  const top = ancestor(site.node, ({ parent }) => parent?.type === 'module') ?? site.node;
  const statements = cells.flatMap((cell) => cell.children);
  const imports = statements.slice(0, statements.indexOf(top)).filter(({ type }) => type.includes('import_'));
  const fromModule = imports.filter((each) => textOf(child(each, 'module_name')) === module);
  for (const each of fromModule.flatMap(({ children }) => children.slice(1))) {
    if (each.type === 'wildcard_import' || textOf(each) === name) return { name, edits: [] };
    if (textOf(child(each, 'name')) === name) return { name: textOf(child(each, 'alias')), edits: [] };
  }
  const [sibling, last] = [fromModule.at(-1)?.children.at(-1), imports.at(-1)];
  const line = `from ${module} import ${name}`;
  if (sibling) return { name, edits: [insertAfter(sibling, `, ${name}`)] };
  if (last) return { name, edits: [insertStatementAfter(last, line)] };
  const lineStart = top.cell.text.lastIndexOf('\n', top.start) + 1;
  return { name, edits: [{ place: placeIn(top.cell, lineStart), text: line + lineBreakOf(top) }] };
}
