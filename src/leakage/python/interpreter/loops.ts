import { numbersOf } from '../library/builtins';
import { itemsOf } from '../library/containers';
import { type Context, type Run, siteAt } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { withCounter } from '../tables/loop-outputs';
import { cutPlainly } from '../tables/masks';
import { rowAt } from '../tables/positions';
import { add, type Amount, distance, plus } from '../values/amount';
import { asData, type Data, derived, fromAmount, summed, unknown } from '../values/data';
import { isSymbolName, isTimeName } from '../values/names';
import { plainCut, strideCut } from '../values/rows';
import { amountOf, basisOf, list, numberIn, truthOf, type Value } from '../values/value';
import { assign } from './assignment';
import { eitherPath, type Exit } from './branches';
import { evaluate } from './expressions';
import { executeBlock } from './statements';

/** After so many steps a loop over known values skips to its last one. */
const STEPS_TO_UNROLL = 1200;

/** An outermost loop with more rounds than this goes over rows, not over horizons or lags. */
const MANY_ROUNDS = 256;

export function executeFor(context: Context, node: Node): Exit {
  const exit = loopOver(context, node, evaluate(context, child(node, 'right')), (element) => {
    assign(context, child(node, 'left'), element);
    return executeBlock(context, child(node, 'body'));
  });
  if (exit) return exit === 'return' ? exit : undefined;
  const otherwise = child(node, 'alternative');
  return otherwise && eitherPath(context, [() => undefined, () => executeBlock(context, child(otherwise, 'body'))]);
}

type Body = (element: Value) => Exit;

/** Gives the exit that is certain to end the loop, if there is one. */
export function loopOver(context: Context, node: Node, iterable: Value, body: Body): Exit {
  const { run } = context;
  const numbers = numbersOf(iterable);
  if (numbers) return unroll(run, numbers, false, body);
  if (iterable.kind === 'class')
    return unroll(
      run,
      [...iterable.attributes.values()].filter(({ kind }) => kind === 'number'),
      false,
      body,
    );
  if (iterable.kind === 'list' || iterable.kind === 'dict') {
    const { items, partial } = itemsOf(iterable);
    return unroll(run, partial && items.length === 0 ? [unknown()] : [...items], partial, body);
  }
  loopOverData(context, node, asData(iterable), body);
  return undefined;
}

function loopOverData(context: Context, node: Node, given: Data, body: Body): void {
  const { run } = context;
  const { pending, range } = given;
  const data = { ...given, pending: undefined };
  const visit = (row: Value, element: Value) => body(pending === 'numbered' ? list([row, element]) : element);
  if (range) loopOverRange(context, node, range, (element) => visit(unknown(), element));
  else if (pending && pending !== 'numbered') {
    const group = cutPlainly(context, node, data, pending === 'symbols' ? 'one-symbol' : 'filtered');
    unroll(run, [list([unknown(), group])], true, body);
  } else if (data.reads) {
    // Each row of a window has read what the window has.
    unroll(run, [derived(data, { reads: summed(data.reads) })], true, (row) => visit(unknown(), row));
  } else if (data.isIndex && data.rows.cuts.some(({ kind }) => kind === 'fold')) {
    // A loop over a fold's row numbers may keep only some of them, to purge the rest.
    unroll(run, [cutPlainly(context, node, data, 'unknown')], true, (row) => visit(unknown(), row));
  } else if (!holdsRows(given)) {
    unroll(run, [unknown()], true, (element) => visit(unknown(), element));
  } else {
    const areRowNumbers = data.rows.source.origin === 'counter';
    withCounter(run, { cut: areRowNumbers ? plainCut('filtered', siteAt(context, node)) : undefined }, (amount) => {
      const counter = { ...unknown(), amount };
      visit(counter, areRowNumbers ? counter : rowAt(context, node, data, amount));
    });
  }
}

/** Other unknowns that are looped over are mostly symbols, files or columns. */
const holdsRows = ({ lead, columns, isIndex, isPresent, rows, name, pending }: Data) =>
  Boolean(lead ?? columns ?? isIndex ?? rows.cuts.at(0)) ||
  isPresent === true ||
  isTimeName(name) ||
  (pending === 'numbered' && !isSymbolName(name));

function loopOverRange(
  context: Context,
  node: Node,
  { start, stop, step }: NonNullable<Data['range']>,
  body: Body,
): void {
  const { run } = context;
  const [from, to, by] = [amountOf(start), amountOf(stop), numberIn(step)];
  const span = from && to && distance(to, from);
  const rounds = span !== undefined && by ? Math.ceil(span / by) : Infinity;
  if (from && by && rounds < (run.loops.length > 0 ? Infinity : MANY_ROUNDS)) {
    // The ends show how far a scan reaches.
    unroll(run, rounds > 0 ? [start, fromAmount(plus(from, (rounds - 1) * by), basisOf(stop))] : [], true, body);
    return;
  }
  const stride = strideCut(siteAt(context, node), by && Math.abs(by));
  withCounter(run, { cut: by === 1 || by === -1 ? undefined : stride, first: by === 1 ? from : undefined }, (amount) =>
    body({ ...unknown(), amount }),
  );
}

function unroll(run: Run, elements: Value[], isSample: boolean, body: Body): Exit {
  const limit = run.steps + STEPS_TO_UNROLL;
  for (let at = 0; at < elements.length && (at === 0 || run.hasFuel); at++) {
    const skips = (run.steps > limit || !run.hasFuel) && at < elements.length - 1;
    if (skips) at = elements.length - 1;
    const sampling = Number(skips || isSample);
    run.steps++;
    run.sampling += sampling;
    const exit = body(elements[at]);
    run.sampling -= sampling;
    if (exit === 'return' || exit === 'break') return isSample ? undefined : exit;
  }
  return undefined;
}

const COUNTING_UP = /^[ \t]*(\w+) *(?:\+=|= *\1 *\+) *1 *(?:#.*)?$/gm;

/** Runs the body once. Variables that it counts up by 1 stand at their limit if that is known, or else at any round. */
export function executeWhile(context: Context, node: Node): Exit {
  const { scope } = context;
  const [condition, body] = [child(node, 'condition'), child(node, 'body')];
  if (truthOf(evaluate(context, condition)) === false) return undefined;
  const counters = Array.from(textOf(body).matchAll(COUNTING_UP), (match) => match[1]);
  withCounter(context.run, {}, (round) => {
    for (const name of new Set(counters)) {
      const first = amountOf(scope.get(name));
      if (first) scope.set(name, lastValueOf(context, condition, name, first) ?? fromAmount(add(first, round)));
    }
    executeBlock(context, body);
  });
  return undefined;
}

function lastValueOf(context: Context, condition: Node | undefined, name: string, first: Amount): Value | undefined {
  if (condition?.type === 'boolean_operator' || condition?.type === 'parenthesized_expression') {
    return condition.children.map((each) => lastValueOf(context, each, name, first)).find(Boolean);
  }
  const operator = condition?.operators?.join();
  const [left, right] = condition?.children ?? [];
  // `j < i + h`, or `j - i < h`.
  if (textOf(left).split('-')[0].trim() !== name || (operator !== '<' && operator !== '<=')) return undefined;
  const written = evaluate(context, right);
  const [limit, start] = [amountOf(written), amountOf(evaluate(context, left))];
  const rounds = limit && start && distance(limit, start);
  return rounds === undefined
    ? undefined
    : fromAmount(plus(first, rounds - Number(operator === '<')), basisOf(written));
}
