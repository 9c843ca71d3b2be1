import { type Context, type Run, siteAt } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { dataIn } from '../values/data';
import { type FunctionValue, type Instance, truthOf } from '../values/value';
import { bound, supplied } from './attributes';
import { instantiate } from './classes';
import { callFunction, NO_ARGUMENTS } from './functions';
import { moduleScope } from './modules';
import { execute } from './statements';

/** Goes through a document's cells as Python would, then through each function that it never calls. */
export function interpret(run: Run, cells: Node[]): void {
  const context = { run, scope: moduleScope(run.file, '__main__') };
  for (const statement of cells.flatMap((cell) => cell.children)) {
    run.refuel();
    execute(context, statement);
  }

  const mentions = countCalls(cells.map(textOf).join('\n'));
  const hasCaller = ({ node }: FunctionValue) => Number((mentions.get(textOf(child(node, 'name'))) ?? 0) > 1);
  while (run.uncalled.size > 0) {
    // Callers go first, since their arguments overrule the defaults of what they call.
    for (const callee of [...run.uncalled.values()].sort((a, b) => hasCaller(a) - hasCaller(b))) {
      run.refuel();
      if (run.uncalled.has(callee.node)) callFromOutside(context, callee);
    }
  }
}

/** How often each name is called or passed on, its definition included. */
function countCalls(code: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [name] of code.matchAll(/\b\w+(?=[(,)])/g)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** By the time that a method is called, others may have filled in what the constructor left empty. */
function forgetEmptiness({ attributes }: Instance): void {
  for (const [name, value] of attributes) {
    if (value.kind === 'none' || (value.kind === 'flag' && !value.value)) attributes.set(name, supplied(name));
    else if ('partial' in value && truthOf(value) === false) value.partial = true;
  }
}

/** The methods of a class share one instance, so that what one stores another finds. */
function callFromOutside(context: Context, callee: FunctionValue): void {
  const { run } = context;
  const { owner, node } = callee;
  const instance = owner && (owner.instance ?? instantiate(context, node, owner, NO_ARGUMENTS));
  if (!run.uncalled.has(node)) return;
  if (instance) forgetEmptiness(instance);
  const known = run.trace.trainings.length;
  const result = callFunction(context, node, instance ? bound(callee, instance) : callee, {
    ...NO_ARGUMENTS,
    isOpen: true,
  });
  if (result.kind === 'data') run.trace.column(textOf(child(node, 'name')), result);
  if (result.kind !== 'list' || result.partial || run.trace.trainings.length > known) return;
  // Which of the unnamed parts that it returns is for training shows in their order in time.
  for (const part of dataIn(result).filter((each) => each.rows.cuts.length > 0)) {
    run.trace.train(part.columns ? 'part' : 'labels', part, siteAt(context, node));
    run.trace.test(part, 'prediction');
  }
}
