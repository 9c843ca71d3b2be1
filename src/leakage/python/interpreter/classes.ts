import type { Arguments } from '../library/call';
import type { Context } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { asColumn } from '../tables/columns';
import { collected, withCounter } from '../tables/loop-outputs';
import { ZERO } from '../values/amount';
import { asData, derived, unknown } from '../values/data';
import { Scope } from '../values/scope';
import { type ClassValue, type Instance, NONE, type Value } from '../values/value';
import { definedAttribute } from './attributes';
import { evaluate } from './expressions';
import { callFunction, defineFunction, NO_ARGUMENTS } from './functions';
import { execute } from './statements';

export function defineClass(context: Context, node: Node): ClassValue {
  const parents = child(node, 'superclasses')?.children.map((each) => evaluate(context, each)) ?? [];
  const bases = parents.filter((each) => each.kind === 'class');
  const fields = new Set(bases.flatMap((base) => base.fields));
  const type: ClassValue = {
    kind: 'class',
    name: textOf(child(node, 'name')),
    attributes: new Map(),
    bases,
    fields: [],
  };
  for (const base of bases) base.heir = type;
  const body = { run: context.run, scope: new Scope(context.scope) };

  for (const statement of child(node, 'body')?.children ?? []) {
    const definition = child(statement, 'definition') ?? statement;
    if (definition.type === 'function_definition') {
      const name = textOf(child(definition, 'name'));
      const isSetter = textOf(statement).startsWith(`@${name}.`);
      if (!isSetter) type.attributes.set(name, defineFunction(context, definition, type));
      continue;
    }
    const assignment = statement.children.at(0);
    if (assignment?.type === 'assignment' && child(assignment, 'type')) fields.add(textOf(child(assignment, 'left')));
    execute(body, statement);
  }
  for (const [name, { value }] of body.scope.variables) if (value) type.attributes.set(name, value);
  type.fields = [...fields];
  return type;
}

export function instantiate(context: Context, node: Node, type: ClassValue, given: Arguments): Instance {
  const instance: Instance = { kind: 'instance', type, attributes: new Map() };
  type.instance = instance;
  const callIfDefined = (name: string, args: Arguments) => {
    const method = definedAttribute(context, node, instance, name);
    return method?.kind === 'function' ? callFunction(context, node, method, args) : undefined;
  };

  if (!callIfDefined('__init__', given)) {
    // As a dataclass, a named tuple or a pydantic model would.
    given.args.slice(0, type.fields.length).forEach((value, at) => instance.attributes.set(type.fields[at], value));
    for (const entry of given.keywords) instance.attributes.set(...entry);
    callIfDefined('__post_init__', NO_ARGUMENTS);
  }
  if (type.attributes.has('__getitem__') && type.attributes.has('__len__')) {
    instance.samples = samplesOf(
      context,
      (row) => callIfDefined('__getitem__', { ...NO_ARGUMENTS, args: [row] }) ?? NONE,
    );
  }
  return instance;
}

/** A PyTorch dataset is a loop over its rows, each of which gives features and a label. */
function samplesOf({ run }: Context, sampleAt: (row: Value) => Value) {
  const sample = withCounter(run, { first: ZERO }, (amount) => collected(run, sampleAt({ ...unknown(), amount })));
  if (sample.kind !== 'list' || sample.items.length < 2) return undefined;
  const [features, labels] = sample.items.map(asData);
  return derived(features, { rows: labels.rows, target: asColumn(features, labels) });
}
