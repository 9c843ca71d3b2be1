import path from 'node:path';
import { KNOWN_PACKAGES } from '../library/catalogue';
import type { Context, Run } from '../run';
import { child, childrenIn, type Node, textOf } from '../syntax/node';
import { Trace } from '../trace';
import { Scope } from '../values/scope';
import { type External, type Module, text, type Value } from '../values/value';
import { execute } from './statements';

const MAX_MODULES = 24;
const MAX_MODULE_LENGTH = 300_000;

/** How many folders above a script may be the root of its imports. */
const MAX_LEVELS_UP = 3;

export function moduleScope(file: string, name: string): Scope {
  const scope = new Scope();
  scope.set('__name__', text(name));
  scope.set('__file__', text(file));
  return scope;
}

export function executeImport({ run, scope }: Context, node: Node): void {
  for (const each of node.children) {
    const alias = child(each, 'alias');
    const dotted = textOf(alias ? child(each, 'name') : each);
    const [first, ...rest] = dotted.split('.');
    scope.setLazily(alias ? textOf(alias) : first, () => {
      const module = find(run, node, dotted);
      if (alias || rest.length === 0) return module;
      if (module.kind === 'external') return { kind: 'external', path: first };
      let outer = module;
      for (const name of rest.reverse()) {
        const inner = outer;
        outer = packageAt(run, path.dirname(inner.folder));
        if (!outer.scope.variables.has(name)) outer.scope.set(name, inner);
      }
      return outer;
    });
  }
}

export function executeImportFrom({ run, scope }: Context, node: Node): void {
  const dotted = textOf(child(node, 'module_name'));
  const whole = node.children.at(-1)?.type === 'wildcard_import' ? find(run, node, dotted) : undefined;
  if (whole?.kind === 'module') scope.starImports.unshift(whole.scope);
  for (const each of childrenIn(node, 'name')) {
    const name = textOf(child(each, 'name') ?? each);
    scope.setLazily(textOf(child(each, 'alias') ?? each), () => {
      const module = find(run, node, dotted, name);
      return module.kind === 'module' ? memberOf(run, module, name) : { kind: 'external', path: `${dotted}.${name}` };
    });
  }
}

export function memberOf(run: Run, module: Module, name: string): Value {
  return module.scope.get(name) ?? load(run, path.join(module.folder, name)) ?? { kind: 'external', path: `.${name}` };
}

/** `member` helps to find a package that has no `__init__.py`. */
function find(run: Run, at: Node, dotted: string, member?: string): Module | External {
  const levels = /^\.*/.exec(dotted)?.[0].length ?? 0;
  const parts = dotted.slice(levels).split('.');
  if (levels === 0 && KNOWN_PACKAGES.has(parts[0])) return { kind: 'external', path: dotted };
  const above = (count: number) => path.resolve(path.dirname(at.cell.file), '../'.repeat(count));
  const nearby = Array.from({ length: MAX_LEVELS_UP + 1 }, (_, count) => above(count));
  const roots = run.surroundings.roots.flatMap((root) => [root, path.join(root, 'src')]);
  for (const folder of levels > 0 ? [above(levels - 1)] : [nearby[0], path.dirname(run.file), ...roots, ...nearby]) {
    const base = path.resolve(folder, ...parts);
    const module = load(run, base) ?? (member && load(run, path.join(base, member)) && packageAt(run, base));
    if (module) return module;
  }
  return { kind: 'external', path: dotted };
}

const packageAt = (run: Run, folder: string): Module =>
  load(run, folder) ?? { kind: 'module', scope: new Scope(), folder };

function load(run: Run, base: string): Module | undefined {
  if (run.modules.has(base) || run.modulesRead >= MAX_MODULES || !run.hasFuel) return run.modules.get(base);
  run.modules.set(base, undefined);
  for (const file of [`${base}.py`, path.join(base, '__init__.py')]) {
    const code = file === run.file ? undefined : run.surroundings.read(file);
    if (code === undefined || code.length > MAX_MODULE_LENGTH) continue;
    const module: Module = { kind: 'module', scope: moduleScope(file, path.basename(base)), folder: base };
    run.modules.set(base, module);
    run.modulesRead++;
    // What a module does as it is imported is for its own check to report.
    const { trace, loops, sampling, control, frame, entry } = run;
    Object.assign(run, { trace: new Trace(), loops: [], sampling: 0, control: undefined, frame: undefined });
    for (const statement of run.parse({ file, index: null, text: code }).children)
      execute({ run, scope: module.scope }, statement);
    Object.assign(run, { trace, loops, sampling, control, frame, entry });
    return module;
  }
  return undefined;
}
