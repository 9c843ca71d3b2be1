import type { Arguments, Call } from '../library/call';
import { callExternal, callMethod, callUnknown } from '../library/catalogue';
import { MODEL_METHODS } from '../library/models';
import { splitterFrom } from '../library/splitters';
import { TAKES_EXPRESSIONS } from '../library/table-methods';
import type { Context } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { type Data, unknown } from '../values/data';
import { isLabelName } from '../values/names';
import { MAX_ITEMS, type Value } from '../values/value';
import { attributeOf, definedAttribute, inherited } from './attributes';
import { instantiate } from './classes';
import { evaluate } from './expressions';
import { callFunction, SELF, SUPER } from './functions';

export function evaluateCall(context: Context, node: Node): Value {
  const target = child(node, 'function');
  if (target?.type !== 'attribute') {
    const callee = evaluate(context, target);
    return invoke(callAt(context, node, argumentsOf(context, node)), callee);
  }
  const [ownerNode, name] = [child(target, 'object'), textOf(child(target, 'attribute'))];
  if (ownerNode?.type === 'call' && textOf(child(ownerNode, 'function')) === 'super')
    return callInherited(context, node, name);
  const owner = evaluate(context, ownerNode);
  const frame = owner.kind === 'data' && TAKES_EXPRESSIONS.has(name) ? owner : undefined;
  const call = callAt(context, node, argumentsOf(context, node, frame));
  if (owner.kind === 'module') return invoke(call, attributeOf(context, target, owner, name));
  const method =
    owner.kind === 'instance' || owner.kind === 'class' ? definedAttribute(context, target, owner, name) : undefined;
  if (!method || method.kind === 'data') return callMethod(owner, name, call);
  const { trainings } = context.run.trace;
  const known = trainings.length;
  const result = invoke(call, method);
  // A model that is written from scratch never reaches a library's `fit`.
  if (isModelsMethod(method, name) && trainings.slice(known).every(({ evidence }) => evidence !== 'fit'))
    MODEL_METHODS.get(name)?.(unknown(), call);
  return result;
}

function isModelsMethod(method: Value, name: string): boolean {
  const parameters = method.kind === 'function' ? child(method.node, 'parameters')?.children : undefined;
  return name.startsWith('predict') || (name === 'fit' && isLabelName(textOf(parameters?.at(2))));
}

function callInherited(context: Context, node: Node, name: string): Value {
  const call = callAt(context, node, argumentsOf(context, node));
  const [self, owner] = [context.scope.get(SELF), context.scope.get(SUPER)];
  const bases = owner?.kind === 'class' ? owner.bases : [];
  const method = bases.map((base) => inherited(base, name)).find((each) => each?.kind === 'function');
  return method && self ? invoke(call, { ...method, bound: { args: [self] } }) : callUnknown(name, call);
}

function callAt(context: Context, node: Node, given: Arguments): Call {
  const { run, scope } = context;
  if (node.cell.file === run.file) run.entry = node;
  return {
    run,
    scope,
    node,
    args: given.args,
    keywords: given.keywords,
    isOpen: given.isOpen,
    invoke: (callee, args = [], keywords = new Map()) =>
      invoke(callAt(context, node, { args, keywords, isOpen: false }), callee),
    attribute: (owner, name) => attributeOf(context, node, owner, name),
  };
}

function invoke(call: Call, callee: Value): Value {
  switch (callee.kind) {
    case 'function':
      return callFunction(call, call.node, callee, call);
    case 'class':
      return splitterFrom(callee.name, call, true) ?? instantiate(call, call.node, callee, call);
    case 'external':
      return callExternal(callee.path, call);
    case 'instance': {
      const method = definedAttribute(call, call.node, callee, '__call__');
      return method?.kind === 'function' ? invoke(call, method) : unknown();
    }
    default:
      // Calling a model gives predictions, whatever it is given.
      return /model|net/i.test(textOf(child(call.node, 'function'))) ? unknown() : callUnknown('', call);
  }
}

export function argumentsOf(context: Context, node: Node, frame?: Data): Arguments {
  const { run } = context;
  const outer = run.frame;
  run.frame = frame ?? outer;
  const given: Arguments = { args: [], keywords: new Map(), isOpen: false };
  const written = child(node, 'arguments');
  for (const each of written?.type === 'generator_expression' ? [written] : (written?.children ?? [])) {
    if (each.type === 'keyword_argument') {
      given.keywords.set(textOf(child(each, 'name')), evaluate(context, child(each, 'value')));
    } else if (each.type.endsWith('_splat')) spread(given, evaluate(context, each.children.at(0)));
    else given.args.push(evaluate(context, each));
  }
  run.frame = outer;
  return given;
}

function spread(given: Arguments, value: Value): void {
  if (value.kind === 'list' && given.args.length < MAX_ITEMS) given.args.push(...value.items);
  if (value.kind === 'dict') for (const [name, entry] of value.entries) given.keywords.set(`${name}`, entry);
  given.isOpen ||= (value.kind !== 'list' && value.kind !== 'dict') || value.partial;
}
