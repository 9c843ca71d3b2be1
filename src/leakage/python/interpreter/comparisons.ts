import { itemsOf } from '../library/containers';
import type { Context } from '../run';
import type { Node } from '../syntax/node';
import { compared } from '../tables/masks';
import { withOffset } from '../tables/positions';
import { distance } from '../values/amount';
import { combined, dataIn, leadOf, unknown } from '../values/data';
import { amountOf, flag, keyIn, type Value } from '../values/value';
import { evaluate } from './expressions';

const ORDERINGS: Partial<Record<string, (difference: number) => boolean>> = {
  '<': (difference) => difference < 0,
  '<=': (difference) => difference <= 0,
  '>': (difference) => difference > 0,
  '>=': (difference) => difference >= 0,
  '==': (difference) => difference === 0,
  '!=': (difference) => difference !== 0,
};

export function evaluateComparison(context: Context, node: Node): Value {
  const operands = node.children.map((each) => evaluate(context, each));
  const [left, right] = operands;
  const operator = node.operators?.join(' ') ?? '';
  if (operands.length !== 2) return combined(dataIn(...operands));
  const truth = decide(left, operator.replace(/^is not.*/, '!=').replace(/^is$/, '=='), right);
  if (truth !== undefined) return flag(truth);
  if (!ORDERINGS[operator]) return unknown();

  const mask = withOffset(compared(context, node, left, operator, right), left, right);
  const future = operands.findIndex((each) => each.kind === 'data' && leadOf(each) === mask.lead);
  // In pandas and numpy an empty value compares as False. In polars the answer is empty too.
  if (mask.lead?.tail !== 'empty' || future < 0 || mask.rows.source.isPolars || mask.reads) return mask;
  return { ...mask, lead: { ...mask.lead, tail: { node, future: node.children[future] } } };
}

function decide(left: Value, operator: string, right: Value): boolean | undefined {
  if (operator.endsWith('in')) {
    const found = contains(right, left);
    return found === undefined ? undefined : found === (operator === 'in');
  }
  if (isPlain(left) && isPlain(right) && !(left.kind === 'number' && right.kind === 'number')) {
    const isSame = left.kind === right.kind && ('value' in left && left.value) === ('value' in right && right.value);
    return operator === '==' || operator === '!=' ? isSame === (operator === '==') : undefined;
  }
  if (right.kind === 'none') return isSomething(left) ? operator === '!=' : undefined;
  const [a, b] = [left, right].map((each) => (each.kind === 'data' && !each.amount ? undefined : amountOf(each)));
  const difference = a && b && distance(a, b);
  return difference === undefined ? undefined : ORDERINGS[operator]?.(difference);
}

const isPlain = (value: Value) =>
  value.kind === 'number' ||
  value.kind === 'flag' ||
  value.kind === 'none' ||
  (value.kind === 'text' && !value.value.includes('{'));

const isSomething = (value: Value) =>
  value.kind === 'data'
    ? Boolean(value.lead ?? value.columns ?? value.amount ?? value.rows.cuts.at(0))
    : value.kind !== 'external';

function contains(whole: Value, part: Value): boolean | undefined {
  const key = keyIn(part);
  if (key === undefined) return undefined;
  if (whole.kind === 'text') return whole.value.includes(`${key}`);
  if (whole.kind === 'data') return whole.columns?.has(`${key}`) || undefined;
  const { items, partial } = itemsOf(whole);
  if (items.some((item) => keyIn(item) === key)) return true;
  return partial || !items.every(isPlain) ? undefined : false;
}
