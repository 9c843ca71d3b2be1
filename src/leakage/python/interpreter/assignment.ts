import { append, itemsOf, setEntry } from '../library/containers';
import { type Context, siteAt } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { withoutColumns } from '../tables/columns';
import { underControl } from '../tables/loop-outputs';
import { renameAll, store, storeColumn } from '../tables/storing';
import { asData, type Data, withDoubt } from '../values/data';
import { join } from '../values/join';
import { isPurgeName } from '../values/names';
import { list, numberIn, textIn, type Value } from '../values/value';
import { evaluate } from './expressions';
import { operate } from './operators';
import { accessorOf, keysOf } from './subscripts';

export function noteName(context: Context, node: Node, name: string, value: Value): void {
  context.run.trace.name(name, value, () => siteAt(context, node));
}

export function executeAssignment(context: Context, node: Node): Value | undefined {
  const right = child(node, 'right');
  const value = right?.type === 'assignment' ? executeAssignment(context, right) : right && evaluate(context, right);
  if (value) assign(context, child(node, 'left'), value);
  return value;
}

export function executeAugmented(context: Context, node: Node): void {
  const target = child(node, 'left');
  const [before, operand] = [evaluate(context, target), evaluate(context, child(node, 'right'))];
  assign(context, target, operate(context, node, before, node.operators?.[0]?.slice(0, -1) ?? '', operand));
}

export function assign(context: Context, target: Node | undefined, given: Value): void {
  const value = underControl(context.run, given);
  switch (target?.type) {
    case 'identifier':
      context.scope.set(textOf(target), value);
      return noteName(context, target, textOf(target), value);
    case 'attribute':
      return assignAttribute(context, target, value);
    case 'subscript':
      return assignItem(context, target, value);
    case 'pattern_list':
    case 'tuple_pattern':
    case 'list_pattern':
      return unpack(context, target.children, value);
  }
}

function unpack(context: Context, targets: Node[], value: Value): void {
  const rest = targets.findIndex((each) => each.type === 'list_splat_pattern');
  const { items, partial } = itemsOf(value);
  const isKnown = items.length === targets.length || (!partial && items.length >= targets.length - 1);
  targets.forEach((target, at) => {
    const after = targets.length - at;
    const item = isKnown ? items.at(rest >= 0 && at > rest ? -after : at) : undefined;
    if (at === rest) assign(context, target.children.at(0), list(items.slice(at, items.length - after + 1), !isKnown));
    else assign(context, target, item ?? withDoubt(asData(value)));
  });
}

function assignAttribute(context: Context, target: Node, value: Value): void {
  const owner = evaluate(context, child(target, 'object'));
  const name = textOf(child(target, 'attribute'));
  noteName(context, target, name, value);
  if (owner.kind === 'instance' || owner.kind === 'class') {
    const before = context.scope.undecided > 0 ? owner.attributes.get(name) : undefined;
    owner.attributes.set(name, before ? join(value, before) : value);
  } else if (owner.kind === 'module') owner.scope.set(name, value);
  else if (owner.kind === 'dict') owner.entries.set(name, value);
  else if (owner.kind === 'splitter' && isPurgeName(name)) owner.gap = numberIn(value);
  else if (owner.kind === 'data' && name === 'columns') renameAll(owner, value);
  else if (owner.kind === 'data' && name === 'name') owner.name = textIn(value) ?? owner.name;
  else if (owner.kind === 'data' && name !== 'index') storeColumn(context, owner, name, asData(value));
}

function assignItem(context: Context, target: Node, value: Value): void {
  const { run } = context;
  const ownerNode = child(target, 'value');
  let owner = evaluate(context, ownerNode);
  if (owner.kind === 'external' && ownerNode?.type === 'identifier')
    context.scope.set(textOf(ownerNode), (owner = asData(owner)));
  const keys = keysOf(context, target);
  const key = keys.length > 0 && 'value' in keys[0] ? keys[0].value : undefined;
  if (owner.kind === 'dict' && key) {
    const before = context.scope.undecided > 0 && key.kind === 'text' ? owner.entries.get(key.value) : undefined;
    setEntry(run, owner, key, before ? join(value, before) : value);
    if (key.kind === 'text') noteName(context, target, key.value, value);
  } else if (owner.kind === 'list') {
    const position = numberIn(key) ?? -1;
    if (!owner.partial && position in owner.items) owner.items[position] = value;
    else append(run, Object.assign(owner, { partial: true }), value);
  } else if (owner.kind === 'data') {
    const accessor = accessorOf(target);
    const holder = accessor && ownerNode ? child(ownerNode, 'object') : ownerNode;
    store(context, owner, keys, value, accessor !== undefined, () => writeBack(context, holder, owner));
  }
}

/** `df["y"][i] = 1` changes a column that was taken out of its table. */
function writeBack(context: Context, holder: Node | undefined, column: Data): void {
  if (holder?.type !== 'subscript' && holder?.type !== 'attribute') return;
  const table = evaluate(context, holder.children.at(0));
  if (table.kind === 'data' && column.name && !column.columns) storeColumn(context, table, column.name, column);
}

export function executeDelete(context: Context, node: Node): void {
  for (const target of node.children.flatMap((each) => (each.type === 'expression_list' ? each.children : [each]))) {
    const owner = target.type === 'subscript' ? evaluate(context, child(target, 'value')) : undefined;
    if (owner?.kind === 'data')
      Object.assign(owner, withoutColumns(owner, evaluate(context, child(target, 'subscript'))));
  }
}
