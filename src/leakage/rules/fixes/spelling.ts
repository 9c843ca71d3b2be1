import type { Split } from '../../python/analysis/splits';
import type { Binding, Scope, Site } from '../../python/values/scope';
import type { NumberValue, Value } from '../../python/values/value';

const MAX_DEPTH = 3;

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
  const visible = new Map<string, Value | undefined>();
  for (let scope: Scope | undefined = site.scope; scope; scope = scope.parent) {
    for (const [name, latest] of scope === site.scope ? site.variables : scope.variables) {
      let binding: Binding | undefined = latest;
      while (binding && binding.moment > site.moment) binding = binding.previous;
      if (!visible.has(name) && /^[^\s]/.test(name)) visible.set(name, binding?.value);
    }
  }
  let level = [...visible];
  const seen = new Set<Value | undefined>();
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    const found = level.find(([, value]) => value === count);
    if (found) return found[0];
    level = level.flatMap(([name, value]) => (seen.has(value) ? [] : (seen.add(value), membersOf(name, value))));
  }
  return undefined;
}

function membersOf(owner: string, value: Value | undefined): [string, Value | undefined][] {
  const dotted = (entries: Iterable<[string, Value | undefined]>) =>
    Array.from(entries, ([name, member]): [string, Value | undefined] => [`${owner}.${name}`, member]);
  switch (value?.kind) {
    case 'instance':
      return dotted(new Map([...(value.type?.attributes ?? []), ...value.attributes]));
    case 'class':
      return dotted(value.attributes);
    case 'module':
      return dotted(Array.from(value.scope.variables, ([name, binding]) => [name, binding.value]));
    case 'dict':
      return Array.from(value.entries, ([key, entry]) => [`${owner}[${JSON.stringify(key)}]`, entry]);
    default:
      return [];
  }
}
