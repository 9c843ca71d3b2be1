import type { Split } from '../../python/analysis/split';
import type { Binding, Site } from '../../python/values/scope';
import type { NumberValue, Value } from '../../python/values/value';

const MAX_DEPTH = 3;
const MAX_MEMBERS = 60;

/** The rows that the gap needs, and `extra` more, in the author's own names where they exist at the split. */
export function spellGap({ label, site, rowsPerBar, barsPerRow }: Split, extra = 0): string | undefined {
  if (rowsPerBar === 'several' || label.bars === Infinity) return undefined;
  if (barsPerRow > 1) return `${Math.ceil(label.bars / barsPerRow) * rowsPerBar + extra}`;
  const bars = label.bars + extra;
  for (let count = label.count; count; count = count.basis) {
    const offset = bars - count.value;
    const name = count.value > 0 && Math.abs(offset) <= 2 ? nameAt(site, count) : undefined;
    if (!name) continue;
    // Where a name is a bar more than is needed, it reads better as it is.
    const spelled = offset > 0 ? `${name} + ${offset}` : name;
    return rowsPerBar === 1 ? spelled : `${bracketed(spelled)} * ${rowsPerBar}`;
  }
  return `${bars * rowsPerBar}`;
}

export const bracketed = (expression: string) => (/ [+*] /.test(expression) ? `(${expression})` : expression);

function nameAt(site: Site, count: NumberValue): string | undefined {
  const scopes = [site.variables];
  for (let scope = site.scope.parent; scope; scope = scope.parent) scopes.push(scope.variables);
  const valueOf = (binding: Binding | undefined) => {
    while (binding && binding.moment > site.moment) binding = binding.previous;
    return binding?.value;
  };
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    for (const variables of scopes) {
      for (const [name, binding] of variables) {
        const path = pathTo(count, valueOf(binding), depth);
        const isVisible =
          path !== undefined && !name.startsWith(' ') && scopes.find((each) => each.has(name)) === variables;
        if (isVisible) return name + path;
      }
    }
  }
  return undefined;
}

/** The attributes and keys that lead from `from` to `count` in just so many steps. */
function pathTo(count: NumberValue, from: Value | undefined, steps: number): string | undefined {
  if (steps === 0 || !from || from.kind === 'data') return from === count ? '' : undefined;
  let left = MAX_MEMBERS;
  for (const [key, member] of membersOf(from)) {
    const path = pathTo(count, member, steps - 1);
    if (path !== undefined) return (from.kind === 'dict' ? `[${JSON.stringify(key)}]` : `.${key}`) + path;
    if (--left === 0) break;
  }
  return undefined;
}

function membersOf(value: Value): Iterable<[string | number, Value | undefined]> {
  switch (value.kind) {
    case 'instance':
      return new Map([...(value.type?.attributes ?? []), ...value.attributes]);
    case 'class':
      return value.attributes;
    case 'module':
      return Array.from(value.scope.variables, ([name, binding]) => [name, binding.value]);
    case 'dict':
      return value.entries;
    default:
      return [];
  }
}
