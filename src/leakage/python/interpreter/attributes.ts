import { pathAttribute } from '../library/containers';
import { tableAttribute } from '../library/table-methods';
import type { Context } from '../run';
import { type Node, textOf } from '../syntax/node';
import { shortName } from '../values/amount';
import { type Data, unknown } from '../values/data';
import { newRows } from '../values/rows';
import type { ClassValue, FunctionValue, Instance, Value } from '../values/value';
import { callFunction, NO_ARGUMENTS } from './functions';
import { memberOf } from './modules';

/** An unknown that someone else supplies. Its name is all that says what it is. */
export const supplied = (name: string): Data => ({ ...unknown(newRows({ origin: 'parameter' })), name });

export function attributeOf(context: Context, node: Node, owner: Value, name: string): Value {
  switch (owner.kind) {
    case 'data':
      return tableAttribute(owner, name);
    case 'external':
      return { kind: 'external', path: shortName(`${owner.path}.${name}`) };
    case 'module':
      return memberOf(context.run, owner, name);
    case 'instance':
    case 'class': {
      const defined = definedAttribute(context, node, owner, name);
      const found = defined ?? supplied(name);
      if (!defined) owner.attributes.set(name, found);
      return found;
    }
    case 'dict':
      return owner.entries.get(name) ?? unknown();
    case 'text':
      return pathAttribute(owner, name);
    case 'number':
    case 'list':
      // The value of an enum's member, or the names of a table's columns.
      return name === 'value' || name === 'values' || name === 'str' ? owner : unknown();
    default:
      return unknown();
  }
}

const MAX_ANCESTORS = 20;

export function inherited(type: ClassValue | undefined, name: string): Value | undefined {
  const queue = type ? [type] : [];
  for (const each of queue) {
    const found = each.attributes.get(name);
    if (found) return found;
    if (queue.length < MAX_ANCESTORS) queue.push(...each.bases);
  }
  return undefined;
}

export function definedAttribute(
  context: Context,
  node: Node,
  owner: Instance | ClassValue,
  name: string,
): Value | undefined {
  const own = owner.kind === 'instance' ? owner.attributes.get(name) : undefined;
  const found = own ?? inherited(owner.kind === 'class' ? owner : owner.type, name);
  if (own || found?.kind !== 'function') return found;
  const method = bound(found, owner);
  const isProperty = /property$/m.test(decoratorText(found.node)) && owner.kind === 'instance';
  return isProperty ? callFunction(context, node, method, NO_ARGUMENTS) : method;
}

export function bound(method: FunctionValue, owner: Instance | ClassValue): FunctionValue {
  const decorators = decoratorText(method.node);
  const type = owner.kind === 'class' ? owner : owner.type;
  if (decorators.includes('classmethod') && type) return { ...method, bound: { args: [type] } };
  return decorators.includes('staticmethod') || owner.kind === 'class'
    ? method
    : { ...method, bound: { args: [owner] } };
}

export const decoratorsOf = ({ parent }: Node) =>
  parent?.type === 'decorated_definition' ? parent.children.filter((each) => each.type === 'decorator') : [];

const decoratorText = (definition: Node) => decoratorsOf(definition).map(textOf).join('\n');
