import { entryOf } from '../library/containers';
import type { Context } from '../run';
import { child, childrenIn, lastName, type Node } from '../syntax/node';
import { sideBySide } from '../tables/columns';
import { rowNumbers } from '../tables/positions';
import { type Key, select, type Slice, sliced } from '../tables/selection';
import { stacked } from '../tables/stacking';
import { asData, dataIn, richest, unknown } from '../values/data';
import { join } from '../values/join';
import { list, type List, numberIn, text, type Value } from '../values/value';
import { evaluate } from './expressions';

export function accessorOf(subscript: Node): 'label' | 'position' | undefined {
  const owner = child(subscript, 'value');
  const name = owner?.type === 'attribute' ? lastName(owner) : '';
  return /^(loc|at|ix)$/.test(name) ? 'label' : /^(iloc|iat)$/.test(name) ? 'position' : undefined;
}

export function keysOf(context: Context, subscript: Node): Key[] {
  return childrenIn(subscript, 'subscript').map((node) => {
    if (node.type !== 'slice') return { node, value: evaluate(context, node) };
    const [start, stop, step] = ['start', 'stop', 'step'].map((field) => {
      const part = child(node, field);
      return part && evaluate(context, part);
    });
    return { node, start, stop, step, stopNode: child(node, 'stop') };
  });
}

export function evaluateSubscript(context: Context, node: Node): Value {
  const owner = evaluate(context, child(node, 'value'));
  const keys = keysOf(context, node);
  const key = keys.at(0);
  if (!key) return unknown();
  if (owner.kind === 'dict') return ('value' in key ? entryOf(owner, key.value) : undefined) ?? unknown();
  if (owner.kind === 'text') return 'value' in key ? unknown() : sliceOfText(owner.value, key);
  if (owner.kind === 'external' && owner.path === 'pandas.IndexSlice') {
    const times = keys.find((each) => !('value' in each) && (each.start ?? each.stop));
    return sliced(context, node, rowNumbers(context, node, {}), times && !('value' in times) ? times : {}, true);
  }
  if (owner.kind === 'external' && /^numpy\.[rc]_$/.test(owner.path)) {
    const parts = keys.flatMap((each) => ('value' in each ? dataIn(each.value) : []));
    if (parts.length === 0) return unknown();
    return owner.path === 'numpy.c_' ? sideBySide(parts, richest(parts)) : stacked(context, node, parts, undefined);
  }
  // A list that a loop filled, row by row, is a column.
  const isColumn = owner.kind === 'list' && owner.partial && owner.items.some((item) => item.kind === 'data');
  if (owner.kind === 'list' && !isColumn) return 'value' in key ? itemAt(owner, key.value) : sliceOfList(owner, key);
  const selected = select(context, node, asData(owner), keys, accessorOf(node));
  if (selected.lead && selected.rows.cuts.length > 0) context.run.trace.picked.add(selected.lead);
  return selected;
}

const isKnown = (end: Value | undefined) => !end || end.kind === 'number';

const sliceOfText = (whole: string, { start, stop }: Slice) =>
  isKnown(start) && isKnown(stop) ? text(whole.slice(numberIn(start), numberIn(stop))) : unknown();

/** Of a table's columns only the last ones are known. */
const isAnchored = ({ items, partial }: List, position: number) =>
  !partial || position < 0 || items.every((item) => item.kind !== 'text');

function itemAt(all: List, key: Value): Value {
  const { items, partial } = all;
  if (key.kind === 'number') {
    const item = items.at(key.value) ?? (partial ? items.at(-1) : undefined);
    return item && isAnchored(all, key.value) ? item : unknown();
  }
  const isAny = key.kind === 'data' && !key.selects && items.length > 0 && items[0].kind !== 'text';
  return isAny ? items.reduce((a, b) => join(a, b)) : unknown();
}

function sliceOfList(all: List, { start, stop, step }: Slice): Value {
  const { items, partial } = all;
  const isExact = !step && [start, stop].every((end) => !end || (end.kind === 'number' && isAnchored(all, end.value)));
  const standsForMany = partial && items.at(0)?.kind !== 'text';
  if (isExact && !standsForMany) return list(items.slice(numberIn(start), numberIn(stop)), partial);
  return list(
    items.filter((item) => item.kind !== 'text'),
    true,
  );
}
