import type { Arguments } from '../library/call';
import { optionOf } from '../library/settings';
import type { Context, Run } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { cutPlainly } from '../tables/masks';
import { combined, dataIn, leadOf, withDoubt } from '../values/data';
import { join } from '../values/join';
import { Scope } from '../values/scope';
import { type ClassValue, dict, type FunctionValue, list, NONE, type Value } from '../values/value';
import { noteName } from './assignment';
import { decoratorsOf, supplied } from './attributes';
import { argumentsOf } from './calls';
import { instantiate } from './classes';
import { evaluate } from './expressions';
import { executeBlock } from './statements';

export const NO_ARGUMENTS: Arguments = { args: [], keywords: new Map(), isOpen: false };

/** A method's object and class, under names that no code can have. */
export const [SELF, SUPER] = [' self', ' class'];

const MAX_CALL_DEPTH = 16;

/** A function that has taken this long and shown nothing of interest is followed no more. */
const MAX_IDLE_STEPS = 1500;

export function defineFunction({ run, scope }: Context, node: Node, owner?: ClassValue): FunctionValue {
  const value: FunctionValue = { kind: 'function', node, scope, owner };
  if (node.cell.file === run.file && !run.idleSteps.has(node)) run.uncalled.set(node, value);
  return value;
}

export function callFunction(context: Context, at: Node, callee: FunctionValue, given: Arguments): Value {
  const { run } = context;
  const { node } = callee;
  const spent = run.idleSteps.get(node);
  run.idleSteps.set(node, spent ?? 1);
  run.uncalled.delete(node);
  if (!run.hasFuel || run.stack.length >= MAX_CALL_DEPTH || run.stack.includes(node)) {
    return cutPlainly(context, at, withDoubt(combined(dataIn(...given.args))), 'unknown');
  }

  const parts = dataIn(...given.args, ...given.keywords.values());
  if ((spent ?? 0) > MAX_IDLE_STEPS && !parts.some((part) => leadOf(part) ?? part.rows.cuts.at(0)))
    return withDoubt(combined(parts));

  const [steps, events] = [run.steps, run.trace.events];
  const result = runBody(run, callee, given);
  const isIdle = spent !== 0 && run.trace.events === events && result.kind !== 'number' && !dataIn(result).some(leadOf);
  run.idleSteps.set(node, isIdle ? (spent ?? 1) + run.steps - steps : 0);
  return result;
}

function runBody(run: Run, callee: FunctionValue, given: Arguments): Value {
  const { node } = callee;
  const inner = { run, scope: new Scope(callee.scope) };
  run.stack.push(node);
  bindParameters(inner, callee, given);
  const body = child(node, 'body');
  if (node.type === 'lambda') inner.scope.results.push(evaluate(inner, body));
  else executeBlock(inner, body);
  run.stack.pop();
  // Early returns are mostly guards, so the last one comes first.
  const { yields, results } = inner.scope;
  return yields ?? (results.length > 0 ? results.reduceRight((a, b) => join(a, b)) : NONE);
}

function bindParameters(context: Context, callee: FunctionValue, given: Arguments): void {
  const { run, scope } = context;
  const outer = { run, scope: callee.scope };
  const args = [...(callee.bound?.args ?? []), ...given.args];
  const keywords = new Map([...clickOptions(outer, callee.node), ...(callee.bound?.keywords ?? []), ...given.keywords]);
  if (callee.owner && args.length > 0) {
    scope.set(SELF, args[0]);
    scope.set(SUPER, callee.owner);
  }
  for (const parameter of child(callee.node, 'parameters')?.children ?? []) {
    if (parameter.type.endsWith('_separator')) continue;
    const written = textOf(
      child(parameter, 'name') ?? (parameter.type === 'typed_parameter' ? parameter.children[0] : parameter),
    );
    const name = written.replace(/^\*+/, '');
    let value: Value;
    if (written.startsWith('**')) value = dict(keywords, given.isOpen);
    else if (written.startsWith('*')) value = list(args.splice(0), given.isOpen);
    else value = args.shift() ?? keywords.get(name) ?? defaultOf(outer, parameter, name);
    keywords.delete(name);
    scope.set(name, value);
    noteName(context, parameter, name, value);
  }
}

/** For want of an argument: the default, or an instance of the class that the annotation names. */
function defaultOf(context: Context, parameter: Node, name: string): Value {
  const written = child(parameter, 'value');
  if (written) return evaluate(context, written);
  const annotation = /^["']?(?:Optional\[)?(\w+)(?:\]| *\| *None)?["']?$/.exec(textOf(child(parameter, 'type')));
  const type = annotation && context.scope.get(annotation[1]);
  return type?.kind === 'class'
    ? (type.instance ?? instantiate(context, parameter, type, NO_ARGUMENTS))
    : supplied(name);
}

function clickOptions(context: Context, definition: Node): [string, Value][] {
  const options = decoratorsOf(definition).filter((each) => /^@(click\.)?option\(/.test(textOf(each)));
  return options.map((each) => optionOf(argumentsOf(context, each.children[0])));
}
