import type { Node } from '../syntax/node';
import type { List, Value } from './value';

export interface Binding {
  value?: Value;
  /** An import is followed only once its name is used. */
  load?: () => Value;
  /** When it was bound. With `previous`, this tells a quick fix which names exist at a split. */
  moment: number;
  previous?: Binding;
}

export type Variables = Map<string, Binding>;

let moments = 0;

/** A time that is later than all before it. */
export const nextMoment = () => ++moments;

export class Scope {
  variables: Variables = new Map();
  /** The modules of `from x import *`, the latest first. */
  readonly starImports: Scope[] = [];
  /** Names declared `global` or `nonlocal`. */
  readonly outerNames = new Set<string>();
  /** What `return` gave on each path, and what `yield` gave. */
  readonly results: Value[] = [];
  yields?: List;
  /** The number of enclosing branches whose condition is not known. */
  undecided = 0;

  constructor(readonly parent?: Scope) {}

  get(name: string): Value | undefined {
    return this.#own(name) ?? this.#imported(name) ?? this.parent?.get(name);
  }

  #imported(name: string): Value | undefined {
    if (this.starImports.length === 0) return undefined;
    // A set, since modules may import each other in a ring.
    const modules = new Set(this.starImports);
    for (const module of modules) {
      const value = module.#own(name);
      if (value) return value;
      for (const next of module.starImports) modules.add(next);
    }
    return undefined;
  }

  #own(name: string): Value | undefined {
    const binding = this.variables.get(name);
    if (binding?.load) {
      const { load } = binding;
      binding.load = undefined;
      binding.value = load();
    }
    return binding?.value;
  }

  set(name: string, value: Value): void {
    if (this.parent && this.outerNames.has(name)) this.parent.set(name, value);
    else this.variables.set(name, { value, moment: nextMoment(), previous: this.variables.get(name) });
  }

  setLazily(name: string, load: () => Value): void {
    this.variables.set(name, { load, moment: nextMoment(), previous: this.variables.get(name) });
  }
}

/** A piece of code, as it was run one time. */
export interface Site {
  node: Node;
  /** The call in the checked document that led here, if `node` is in another file. */
  entry: Node | undefined;
  scope: Scope;
  variables: Variables;
  moment: number;
}
