import type { Node, Origin } from '../syntax/node';
import { type Amount, constant, symbol } from './amount';
import type { Data } from './data';
import type { Splitter } from './rows';
import type { Scope } from './scope';

/** All that the interpreter knows of a Python value. What it knows nothing of is a blank `Data`. */
export type Value =
  | NumberValue
  | Text
  | Flag
  | None
  | List
  | Dict
  | Data
  | FunctionValue
  | ClassValue
  | Instance
  | Module
  | External
  | Splitter;

export interface NumberValue {
  kind: 'number';
  value: number;
  origin?: Origin;
  /** The number that it was worked out from: `h` for `-1 - h`. */
  basis?: NumberValue;
}

/** A string, a path, or the open file at a path. */
export interface Text {
  kind: 'text';
  value: string;
  literal?: Node;
}

export interface Flag {
  kind: 'flag';
  value: boolean;
}

export interface None {
  kind: 'none';
}

/** A list, a tuple, a set or a generator. */
export interface List {
  kind: 'list';
  items: Value[];
  /** It may hold more than `items`. */
  partial: boolean;
  literal?: Node;
}

export interface Dict {
  kind: 'dict';
  entries: Map<string | number, Value>;
  partial: boolean;
}

export interface FunctionValue {
  kind: 'function';
  node: Node;
  scope: Scope;
  owner?: ClassValue;
  /** Arguments that are already given, such as `self`. */
  bound?: { args: Value[]; keywords?: Map<string, Value> };
}

export interface ClassValue {
  kind: 'class';
  name: string;
  attributes: Map<string, Value>;
  bases: ClassValue[];
  /** The annotated names, which a dataclass takes as arguments. */
  fields: string[];
  /** The latest class that derives from it. */
  heir?: ClassValue;
  /** The latest one made. */
  instance?: Instance;
}

export interface Instance {
  kind: 'instance';
  type?: ClassValue;
  attributes: Map<string, Value>;
  /** What a PyTorch-style dataset yields. */
  samples?: Data;
}

export interface Module {
  kind: 'module';
  scope: Scope;
  /** Where its submodules are. */
  folder: string;
}

/** Something from a package outside the workspace, by its dotted path. */
export interface External {
  kind: 'external';
  path: string;
}

export const NONE: None = { kind: 'none' };

export const number = (value: number, origin?: Origin, basis?: NumberValue): NumberValue => ({
  kind: 'number',
  value,
  origin,
  basis,
});

const MAX_TEXT_LENGTH = 2000;
export const MAX_ITEMS = 1000;

export const text = (value: string): Text => ({
  kind: 'text',
  value: value.slice(0, MAX_TEXT_LENGTH),
  literal: undefined,
});

export const flag = (value: boolean): Flag => ({ kind: 'flag', value });

export const list = (items: Value[], partial = false): List =>
  items.length > MAX_ITEMS ? list(items.slice(0, MAX_ITEMS), true) : { kind: 'list', items, partial };

export const dict = (entries: Iterable<[string | number, Value]> = [], partial = false): Dict => ({
  kind: 'dict',
  entries: new Map(entries),
  partial,
});

export const numberIn = (value: Value | undefined) => (value?.kind === 'number' ? value.value : undefined);

export const textIn = (value: Value | undefined) => (value?.kind === 'text' ? value.value : undefined);

export const keyIn = (value: Value | undefined) => textIn(value) ?? numberIn(value);

export const valueOfKey = (key: string | number) => (typeof key === 'string' ? text(key) : number(key));

export const isGiven = (value: Value | undefined): value is Value => value !== undefined && value.kind !== 'none';

export function amountOf(value: Value | undefined): Amount | undefined {
  if (value?.kind === 'number') return constant(value.value);
  if (value?.kind === 'data') return value.amount ?? symbol(value.id);
  return value?.kind === 'external' ? symbol(value.path) : undefined;
}

export const basisOf = (value: Value | undefined) =>
  value?.kind === 'number' ? value : value?.kind === 'data' ? value.basis : undefined;

/** How it prints. An unknown prints as a placeholder, the same each time, so that `df[f"y_{h}"]` is found again. */
export function printed(value: Value): string {
  if (value.kind === 'text' || value.kind === 'number') return String(value.value);
  return `{${value.kind === 'data' ? value.id : value.kind === 'external' ? value.path : value.kind}}`;
}

/** Whether it counts as true; undefined if that is not known. */
export function truthOf(value: Value | undefined): boolean | undefined {
  switch (value?.kind) {
    case 'number':
    case 'text':
    case 'flag':
      return Boolean(value.value);
    case 'none':
      return false;
    case 'list':
      return value.items.length > 0 || (value.partial && undefined);
    case 'dict':
      return value.entries.size > 0 || (value.partial && undefined);
    case 'data':
    case 'external':
    case undefined:
      return undefined;
    default:
      return true;
  }
}

/** The strings of a name or of a list of names. `complete` is false if some are not known. */
export function namesIn(value: Value | undefined): { names: string[]; complete: boolean } {
  if (value?.kind === 'text') return { names: [value.value], complete: true };
  if (value?.kind !== 'list') return { names: [], complete: false };
  const names = value.items.flatMap((item) => textIn(item) ?? []);
  return { names, complete: !value.partial && names.length === value.items.length };
}
