import { append, setEntry } from '../library/containers';
import type { Context } from '../run';
import { child, type Node } from '../syntax/node';
import { cutPlainly } from '../tables/masks';
import { Scope } from '../values/scope';
import { dict, list, truthOf, type Value } from '../values/value';
import { assign } from './assignment';
import { withControl } from './branches';
import { evaluate } from './expressions';
import { loopOver } from './loops';

const MAX_CLAUSES = 6;

export function evaluateComprehension(outer: Context, node: Node): Value {
  const { run } = outer;
  const context = { run, scope: new Scope(outer.scope) };
  const [body, ...clauses] = node.children.slice(0, MAX_CLAUSES + 1);
  const result = node.type === 'dictionary_comprehension' ? dict() : list([]);
  if (!body) return result;

  function produce(isCertain: boolean): void {
    result.partial ||= !isCertain;
    if (result.kind === 'dict') {
      setEntry(run, result, evaluate(context, child(body, 'key')), evaluate(context, child(body, 'value')));
      return;
    }
    const item = evaluate(context, body);
    // A column that may have been filtered out is not known to be a feature, and rows that were may be purged.
    if (!isCertain && item.kind === 'text') return;
    append(
      run,
      result,
      !isCertain && item.kind === 'data' && !item.reads && item.rows.cuts.length > 0
        ? cutPlainly(context, node, item, 'unknown')
        : item,
    );
  }

  function follow(at: number, isCertain: boolean): undefined {
    const clause = clauses.at(at);
    if (!clause) produce(isCertain);
    else if (clause.type === 'for_in_clause') {
      const iterable = evaluate(context, child(clause, 'right'));
      loopOver(context, clause, iterable, (element) => {
        assign(context, child(clause, 'left'), element);
        return follow(at + 1, isCertain);
      });
      result.partial ||= 'partial' in iterable && iterable.partial;
    } else {
      const condition = evaluate(context, clause.children.at(0));
      const truth = truthOf(condition);
      if (truth !== false) withControl(run, condition, () => follow(at + 1, isCertain && truth === true));
    }
  }

  follow(0, true);
  return result;
}
