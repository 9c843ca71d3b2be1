import path from 'node:path';
import type { Run } from '../run';
import { collected, underControl } from '../tables/loop-outputs';
import { unknown } from '../values/data';
import { join } from '../values/join';
import * as values from '../values/value';
import {
  type Dict,
  flag,
  keyIn,
  list,
  type List,
  NONE,
  printed,
  text,
  type Text,
  textIn,
  type Value,
} from '../values/value';
import { argument, byName, type Method } from './call';
import { isUsableDefault, joinedPath } from './settings';

export function append(run: Run, target: List, value: Value): void {
  target.partial ||= run.sampling > 0 || target.items.length >= values.MAX_ITEMS;
  if (target.items.length < values.MAX_ITEMS) target.items.push(collected(run, underControl(run, value)));
  target.literal = undefined;
}

/** What iterating over a container gives. */
export function itemsOf(value: Value | undefined): List {
  if (value?.kind === 'dict') return list([...value.entries.keys()].map(values.valueOfKey), value.partial);
  return value?.kind === 'list' ? value : list([], true);
}

/** The items that `others` certainly lacks. */
export function without(all: List, others: Value | undefined): List {
  const { names, complete } = values.namesIn(others);
  const kept = complete ? all.items.filter((item) => item.kind === 'text' && !names.includes(item.value)) : [];
  return list(kept, all.partial || !complete);
}

/** An entry by its key. An unknown key may be any of them. */
export function entryOf(from: Dict, key: Value): Value | undefined {
  const known = keyIn(key);
  const found = from.entries.get(known ?? printed(key));
  const isAny =
    known === undefined || (from.partial && [...from.entries.keys()].some((each) => `${each}`.startsWith('{')));
  return (
    found ?? (isAny && from.entries.size > 0 ? [...from.entries.values()].reduce((a, b) => join(a, b)) : undefined)
  );
}

export function setEntry(run: Run, target: Dict, key: Value, value: Value): void {
  target.partial ||= keyIn(key) === undefined || run.sampling > 0;
  if (target.entries.size < values.MAX_ITEMS) target.entries.set(keyIn(key) ?? printed(key), value);
}

/** `df.columns.str.lower()`. */
const onEachName =
  (method: string): Method<List> =>
  ({ items, partial }, call) =>
    list(
      items.map((item) => (item.kind === 'text' && TEXT_METHODS.get(method)?.(item, call)) || item),
      partial,
    );

export const LIST_METHODS = byName<Method<List>>({
  'append add'(target, call) {
    append(call.run, target, call.args.at(0) ?? NONE);
    return NONE;
  },
  'extend update'(target, { run, args: [more] }) {
    for (const item of more?.kind === 'data' ? [more] : [...itemsOf(more).items]) append(run, target, item);
    target.partial ||= itemsOf(more).partial;
    return NONE;
  },
  'remove discard'(target, call) {
    Object.assign(target, without(target, call.args.at(0)), { literal: undefined });
    return NONE;
  },
  pop: (target, call) => (call.args.length === 0 ? target.items.pop() : target.items.splice(0).at(0)) ?? unknown(),
  'difference drop': (all, call) => without(all, call.args.at(0)),
  'copy tolist to_list unique': (all) => ({ ...all, items: [...all.items] }),
  'index count get_loc isin contains startswith endswith': () => unknown(),
  ...Object.fromEntries(['lower', 'upper', 'strip', 'replace'].map((name) => [name, onEachName(name)])),
});

export const DICT_METHODS = byName<Method<Dict>>({
  'get pop setdefault'(from, { args: [key, otherwise] }) {
    const isAbsent = !from.partial || isUsableDefault(key, otherwise);
    return (key && entryOf(from, key)) ?? (isAbsent ? (otherwise ?? NONE) : unknown());
  },
  keys: (from) => itemsOf(from),
  values: (from) => list([...from.entries.values()], from.partial),
  items: (from) =>
    list(
      Array.from(from.entries, ([key, value]) => list([values.valueOfKey(key), value])),
      from.partial,
    ),
  copy: (from) => values.dict(from.entries, from.partial),
  update(target, { args: [more], keywords }) {
    for (const entry of [...(more?.kind === 'dict' ? more.entries : []), ...keywords]) target.entries.set(...entry);
    target.partial ||= more !== undefined && more.kind !== 'dict';
    return NONE;
  },
});

const affix =
  (test: (whole: string, part: string) => boolean): Method<Text> =>
  ({ value }, call) => {
    const { names, complete } = values.namesIn(call.args.at(0));
    return complete ? flag(names.some((name) => test(value, name))) : unknown();
  };

export const TEXT_METHODS = byName<Method<Text>>({
  startswith: affix((whole, part) => whole.startsWith(part)),
  endswith: affix((whole, part) => whole.endsWith(part)),
  lower: ({ value }) => text(value.toLowerCase()),
  upper: ({ value }) => text(value.toUpperCase()),
  strip: ({ value }) => text(value.trim()),
  replace({ value }, call) {
    const [from, to] = call.args.map(textIn);
    return from && to !== undefined ? text(value.split(from).join(to)) : unknown();
  },
  split({ value }, call) {
    const separator = textIn(call.args.at(0));
    return separator ? list(value.split(separator).map(text)) : unknown();
  },
  format({ value }, call) {
    let next = 0;
    const filled = (_: string, name: string) =>
      printed(argument(call, /^\d*$/.test(name) ? Number(name || next++) : undefined, name) ?? NONE);
    return text(value.replace(/\{(\w*)[^{}]*\}/g, filled));
  },
  'open read read_text read_bytes resolve absolute expanduser as_posix': (file) => file,
  joinpath: (base, call) => joinedPath([base, ...call.args]),
  with_name: ({ value }, call) => joinedPath([text(path.dirname(value)), ...call.args]),
});

/** `Path.parent` and `Path.parents`. */
export function pathAttribute({ value }: Text, name: string): Value {
  const up = (levels: number) => text(path.join(value, '../'.repeat(levels)));
  return name === 'parent'
    ? up(1)
    : name === 'parents'
      ? list([1, 2, 3, 4, 5].map(up))
      : name === 'value'
        ? text(value)
        : unknown();
}
