import type { Context, Run } from '../run';
import { combined, dataIn, summed } from '../values/data';
import { join } from '../values/join';
import { nextMoment, type Variables } from '../values/scope';
import type { Value } from '../values/value';

/** How a statement ended, if not by running to its end. */
export type Exit = 'return' | 'break' | 'continue' | undefined;

/** Runs `body` as code that runs only for some values of `condition`. */
export function withControl<T>(run: Run, condition: Value | undefined, body: () => T): T {
  const outer = run.control;
  const read = dataIn(condition).filter((each) => each.reads ?? each.lead);
  if (read.length > 0) {
    const all = combined(outer ? [outer, ...read] : read);
    run.control = { ...all, reads: summed(all.reads) };
  }
  const result = body();
  run.control = outer;
  return result;
}

/** Runs each of the paths of which one will be taken, and goes on with the variables of those that get through. */
export function eitherPath(context: Context, paths: (() => Exit)[]): Exit {
  const { scope } = context;
  const before = scope.variables;
  scope.undecided++;
  const outcomes = paths.map((path) => {
    scope.variables = new Map(before);
    return { exit: path(), variables: scope.variables };
  });
  scope.undecided--;
  context.run.steps += before.size >> 4;

  // What a path sets before `break` lives on after the loop, but one that skips to the next round is only a guard.
  const alive = outcomes.filter(({ exit }) => !exit || exit === 'break');
  const states = (alive.length > 0 ? alive : outcomes).map(({ variables }) => variables);
  scope.variables = states.reduce((a, b) => joined(a, b, before));
  if (outcomes.some(({ exit }) => !exit)) return undefined;
  return outcomes.find(({ exit }) => exit !== 'return')?.exit ?? 'return';
}

function joined(first: Variables, second: Variables, before: Variables): Variables {
  const result = new Map(first);
  for (const [name, binding] of second) {
    const other = first.get(name);
    if (other === binding) continue;
    if (!other) result.set(name, binding);
    else if (other.value && binding.value) {
      const isChanged = other !== before.get(name);
      const value = isChanged ? join(other.value, binding.value) : join(binding.value, other.value);
      result.set(name, { value, moment: nextMoment(), previous: before.get(name) });
    }
  }
  return result;
}
