import { USUAL_ALIASES } from '../library/catalogue';
import { append, itemsOf } from '../library/containers';
import { noteDataset } from '../library/qlib';
import type { Context } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { underControl } from '../tables/loop-outputs';
import { fromAmount, unknown } from '../values/data';
import { join } from '../values/join';
import { dayOfYear } from '../values/time';
import {
  amountOf,
  dict,
  flag,
  keyIn,
  list,
  type List,
  NONE,
  number,
  printed,
  text,
  truthOf,
  type Value,
} from '../values/value';
import { assign, noteName } from './assignment';
import { attributeOf } from './attributes';
import { withControl } from './branches';
import { evaluateCall } from './calls';
import { evaluateComparison } from './comparisons';
import { evaluateComprehension } from './comprehensions';
import { defineFunction } from './functions';
import { evaluateBinary, evaluateBoolean, evaluateNot, evaluateUnary } from './operators';
import { evaluateSubscript } from './subscripts';

/** Well within the stack. */
export const MAX_DEPTH = 250;

export function evaluate(context: Context, node: Node | undefined): Value {
  const { run } = context;
  if (!node || run.depth > MAX_DEPTH) return unknown();
  run.steps++;
  run.depth++;
  const value = valueOf(context, node);
  run.depth--;
  return value;
}

function valueOf(context: Context, node: Node): Value {
  switch (node.type) {
    case 'identifier': {
      const name = textOf(node);
      return context.scope.get(name) ?? { kind: 'external', path: USUAL_ALIASES.get(name) ?? name };
    }
    case 'integer':
    case 'float': {
      const value = Number(textOf(node).replaceAll('_', ''));
      return Number.isFinite(value) ? number(value, node) : unknown();
    }
    case 'string':
    case 'concatenated_string':
      return dateInYear(context, node) ?? { ...text(stringOf(context, node)), literal: node };
    case 'true':
    case 'false':
      return flag(node.type === 'true');
    case 'none':
      return NONE;
    case 'attribute':
      return attributeOf(context, node, evaluate(context, child(node, 'object')), textOf(child(node, 'attribute')));
    case 'call':
      return evaluateCall(context, node);
    case 'subscript':
      return evaluateSubscript(context, node);
    case 'binary_operator':
      return evaluateBinary(context, node);
    case 'unary_operator':
      return evaluateUnary(context, node);
    case 'comparison_operator':
      return evaluateComparison(context, node);
    case 'boolean_operator':
      return evaluateBoolean(context, node);
    case 'not_operator':
      return evaluateNot(context, node);
    case 'conditional_expression':
      return choose(context, node);
    case 'parenthesized_expression':
    case 'await':
      return evaluate(context, node.children.at(0));
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
      return listOf(context, node);
    case 'dictionary':
      return dictOf(context, node);
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return evaluateComprehension(context, node);
    case 'lambda':
      return defineFunction(context, node);
    case 'named_expression': {
      const value = evaluate(context, child(node, 'value'));
      assign(context, child(node, 'name'), value);
      return value;
    }
    case 'yield':
      return yieldFrom(context, node);
    default:
      return unknown();
  }
}

const QUOTED = /^\w*("""|'''|"|')([^]*)\1$/;

/** `f"{year}-12-31"`. */
function dateInYear(context: Context, { children }: Node): Value | undefined {
  const day = children.length === 2 && /^-(\d\d)-(\d\d)$/.exec(textOf(children[1]));
  const year = day && amountOf(evaluate(context, children[0].children.at(0)));
  return year ? fromAmount(dayOfYear(year, Number(day[1]), Number(day[2]))) : undefined;
}

function stringOf(context: Context, node: Node): string {
  if (node.type === 'interpolation') return printed(evaluate(context, node.children.at(0)));
  if (node.type === 'string_content') return textOf(node);
  if (node.children.length === 0) return QUOTED.exec(textOf(node))?.[2] ?? '';
  return node.children.map((part) => stringOf(context, part)).join('');
}

function choose(context: Context, node: Node): Value {
  const [first, test, second] = node.children;
  const condition = evaluate(context, test);
  const truth = truthOf(condition);
  if (truth !== undefined) return evaluate(context, truth ? first : second);
  const branch = (each: Node) => underControl(context.run, evaluate(context, each));
  return withControl(context.run, condition, () => join(branch(first), branch(second)));
}

function listOf(context: Context, node: Node): List {
  let partial = false;
  const items = node.children.flatMap((each) => {
    if (each.type !== 'list_splat') return [evaluate(context, each)];
    const spread = itemsOf(evaluate(context, each.children.at(0)));
    partial ||= spread.partial;
    return spread.items;
  });
  return { ...list(items, partial), literal: node };
}

function dictOf(context: Context, node: Node): Value {
  const result = dict();
  for (const entry of node.children) {
    if (entry.type === 'pair') {
      const [key, value] = [evaluate(context, child(entry, 'key')), evaluate(context, child(entry, 'value'))];
      result.entries.set(keyIn(key) ?? printed(key), value);
      if (key.kind === 'text' && value.kind === 'data') noteName(context, entry, key.value, value);
      continue;
    }
    const spread = evaluate(context, entry.children.at(0));
    if (spread.kind === 'dict') for (const each of spread.entries) result.entries.set(...each);
    result.partial ||= spread.kind !== 'dict' || spread.partial;
  }
  noteDataset(context, node, result);
  return result;
}

function yieldFrom(context: Context, node: Node): Value {
  const value = evaluate(context, node.children.at(0));
  const yields = (context.scope.yields ??= list([], true));
  const items = /^yield\s+from\b/.test(textOf(node)) ? itemsOf(value).items : [value];
  for (const item of items) append(context.run, yields, item);
  return NONE;
}
