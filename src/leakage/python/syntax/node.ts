import type { Place } from '../../finding';
import { type PlaceBetween, placesIn } from '../../places';

/** The text of a script or of one notebook cell. */
export interface Cell {
  file: string;
  index: number | null;
  text: string;
}

/** A named node of the tree-sitter grammar, copied out of WebAssembly, where each visit is slow. */
export interface Node {
  type: string;
  /** Its role in its parent. */
  field: string | undefined;
  parent: Node | undefined;
  children: Node[];
  /** The operator tokens between the children, in order. */
  operators: string[] | undefined;
  cell: Cell;
  start: number;
  end: number;
}

/** Where something was written: in Python, or in a config or a recipe. */
export type Origin = Node | Place;

export const child = (node: Node, field: string) => node.children.find((each) => each.field === field);

export const childrenIn = (node: Node, field: string) => node.children.filter((each) => each.field === field);

export const textOf = (node: Node | undefined) => node?.cell.text.slice(node.start, node.end) ?? '';

export function ancestor(node: Node, matches: (node: Node) => boolean): Node | undefined {
  let current: Node | undefined = node;
  while (current && !matches(current)) current = current.parent;
  return current;
}

export const keywordIn = (call: Node, name: string) =>
  child(call, 'arguments')?.children.find(
    (each) => each.type === 'keyword_argument' && textOf(child(each, 'name')) === name,
  );

/** `b` of `a.b`, or a plain name. */
export const lastName = (node: Node) => textOf(node.type === 'attribute' ? child(node, 'attribute') : node);

const placers = new WeakMap<Cell, PlaceBetween>();

export function placeIn(cell: Cell, start: number, end = start): Place {
  const between = placers.get(cell) ?? placesIn(cell.file, cell.text);
  placers.set(cell, between);
  return { ...between(start, end), cell: cell.index };
}

export const placeOf = (origin: Origin) => ('type' in origin ? placeIn(origin.cell, origin.start, origin.end) : origin);
