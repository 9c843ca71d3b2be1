import { type Context, type Run, siteAt } from '../run';
import { child, type Node, textOf } from '../syntax/node';
import { dataIn } from '../values/data';
import { type ClassValue, type FunctionValue, type Instance, truthOf } from '../values/value';
import { bound, inherited, supplied } from './attributes';
import { instantiate } from './classes';
import { callFunction, NO_ARGUMENTS } from './functions';
import { moduleScope } from './modules';
import { execute } from './statements';

/** Goes through a document's cells as Python would, then through each function that it never calls. */
export function interpret(run: Run, cells: Node[]): void {
  const context = { run, scope: moduleScope(run.file, '__main__') };
  const statements = cells.flatMap((cell) => cell.children);
  // A cell may use a number that is set further down, in a cell that was run before it.
  for (const statement of cells.length > 1 ? statements.toReversed() : []) {
    if (/^\w+ *= *\d+$/.test(textOf(statement))) execute(context, statement);
  }
  for (const statement of statements) {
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

/** A base class that is never made by itself leaves its horizon, and some of its methods, to those that derive from it. */
function classToCall(method: FunctionValue): ClassValue | undefined {
  const name = textOf(child(method.node, 'name'));
  let type = method.owner;
  while (type?.heir && !type.instance && inherited(type.heir, name) === method) type = type.heir;
  return type;
}

/** The methods of a class share one instance, so that what one stores another finds. */
function callFromOutside(context: Context, callee: FunctionValue): void {
  const { run } = context;
  const { node } = callee;
  const owner = classToCall(callee);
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
