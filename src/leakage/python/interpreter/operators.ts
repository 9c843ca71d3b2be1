import { itemsOf, without } from '../library/containers';
import { joinedPath } from '../library/settings';
import { type Context, siteAt } from '../run';
import { child, type Node } from '../syntax/node';
import { bothMasks, complement } from '../tables/masks';
import { withOffset } from '../tables/positions';
import * as amounts from '../values/amount';
import { asData, combined, dataIn, derived, leadOf, unknown } from '../values/data';
import { join } from '../values/join';
import {
  amountOf,
  basisOf,
  dict,
  flag,
  list,
  type List,
  number,
  printed,
  text,
  truthOf,
  type Value,
} from '../values/value';
import { evaluate } from './expressions';

const ARITHMETIC: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => ((a % b) + b) % b,
  '**': (a, b) => a ** b,
};

const ALGEBRA: Partial<Record<string, (a: amounts.Amount, b: amounts.Amount) => amounts.Amount>> = {
  '+': amounts.add,
  '-': amounts.subtract,
  '*': amounts.multiply,
  '/': amounts.divide,
  '//': amounts.divide,
};

export function evaluateBinary(context: Context, node: Node): Value {
  const [left, right] = [evaluate(context, child(node, 'left')), evaluate(context, child(node, 'right'))];
  return operate(context, node, left, node.operators?.[0] ?? '', right);
}

export function operate(context: Context, node: Node, left: Value, operator: string, right: Value): Value {
  const [a, b] = [basisOf(left), basisOf(right)];
  const basis = a && b ? (Math.abs(b.value) > Math.abs(a.value) ? b : a) : (a ?? b);
  if (left.kind === 'number' && right.kind === 'number') {
    const value = ARITHMETIC[operator]?.(left.value, right.value) ?? NaN;
    return Number.isFinite(value) ? number(value, node, basis) : unknown();
  }
  if (left.kind === 'text' || right.kind === 'text') return onText(left, operator, right);
  if (left.kind === 'dict' && right.kind === 'dict')
    return dict([...left.entries, ...right.entries], left.partial || right.partial);
  if (left.kind === 'list') return onList(left, operator, right);
  if (right.kind === 'list' && operator === '+') return onList(right, operator, left);
  if (operator === '&' || operator === '|')
    return bothMasks(siteAt(context, node), asData(left), asData(right), operator);

  const [x, y] = [amountOf(left), amountOf(right)];
  const amount = x && y && ALGEBRA[operator]?.(x, y);
  const result = withOffset(combined(dataIn(left, right)), left, right);
  const value = amount && !result.lead && !result.reads ? amounts.constantOf(amount) : undefined;
  return value === undefined ? { ...result, amount, basis } : number(value, node, basis);
}

function onText(left: Value, operator: string, right: Value): Value {
  if (operator === '/') return joinedPath([left, right]);
  if (operator === '+') return text(printed(left) + printed(right));
  if (operator !== '%') return unknown();
  const fillers = right.kind === 'list' ? [...right.items] : [right];
  return text(printed(left).replace(/%[\d.]*[sdif]/g, () => printed(fillers.shift() ?? right)));
}

function onList(left: List, operator: string, right: Value): Value {
  if (operator === '-' && dataIn(left).length === 0) return without(left, right);
  if (operator === '*') return list([...left.items], true);
  if (operator !== '+' && operator !== '|') return combined(dataIn(left, right));
  const more = right.kind === 'data' && leadOf(right) ? list([right], true) : itemsOf(right);
  return list([...left.items, ...more.items], left.partial || more.partial);
}

export function evaluateUnary(context: Context, node: Node): Value {
  const operand = evaluate(context, node.children.at(0));
  const operator = node.operators?.[0];
  if (operator === '-') return operate(context, node, number(0), '-', operand);
  if (operator !== '~' || operand.kind !== 'data') return operand;
  return derived(operand, { selects: operand.selects && complement(operand.selects, siteAt(context, node)) });
}

export function evaluateNot(context: Context, node: Node): Value {
  const operand = evaluate(context, node.children.at(0));
  const truth = truthOf(operand);
  return truth === undefined ? combined(dataIn(operand)) : flag(!truth);
}

export function evaluateBoolean(context: Context, node: Node): Value {
  const isAnd = node.operators?.[0] === 'and';
  const left = evaluate(context, child(node, 'left'));
  const truth = truthOf(left);
  if (truth === !isAnd) return left;
  const right = evaluate(context, child(node, 'right'));
  if (truth !== undefined) return right;
  if (right.kind === 'flag') return right.value === isAnd ? left : right;
  // `horizon or 5` gives a default.
  return isAnd || right.kind === 'data' ? combined(dataIn(left, right)) : join(left, right);
}
