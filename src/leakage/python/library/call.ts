import type { Context } from '../run';
import { child, keywordIn, type Node } from '../syntax/node';
import { type Data, dataIn } from '../values/data';
import { isGiven, type Value } from '../values/value';

export interface Arguments {
  args: Value[];
  keywords: Map<string, Value>;
  /** An unknown `*` or `**` may hold more. */
  isOpen: boolean;
}

/** A call into a library. */
export interface Call extends Context, Arguments {
  node: Node;
  /** Calls back into the user's code. */
  invoke(callee: Value, args?: Value[], keywords?: Map<string, Value>): Value;
  attribute(owner: Value, name: string): Value;
}

/** Returns undefined to leave the call to the general rule for unknown code. */
export type Handler = (call: Call) => Value | undefined;
export type Method<Receiver = Data> = (receiver: Receiver, call: Call) => Value | undefined;

/** A table of handlers, where a key may list several names with spaces between. */
export const byName = <T>(table: Record<string, T>): ReadonlyMap<string, T> =>
  new Map(Object.entries(table).flatMap(([names, entry]) => names.split(' ').map((name) => [name, entry])));

/** An argument by its position, from 0, or by any of its names. `None` counts as not given. */
export function argument(call: Arguments, position: number | undefined, ...names: string[]): Value | undefined {
  let value = position === undefined ? undefined : call.args.at(position);
  for (const name of names) value ??= call.keywords.get(name);
  return isGiven(value) ? value : undefined;
}

export function argumentNode(call: Node, position: number | undefined, name: string): Node | undefined {
  const keyword = keywordIn(call, name);
  if (keyword) return child(keyword, 'value');
  const written = child(call, 'arguments')?.children.slice(0, (position ?? -1) + 1) ?? [];
  return written.some((each) => /keyword|splat/.test(each.type)) ? undefined : written.at(position ?? 0);
}

export const dataArguments = (call: Arguments): Data[] => dataIn(...call.args, ...call.keywords.values());

/** For a function that gives back what it is given, as far as matters here. */
export const first: Handler = (call) => call.args.at(0);
