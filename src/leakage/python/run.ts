import type { Surroundings } from '../finding';
import type { Node } from './syntax/node';
import type { Parse } from './syntax/parser';
import type { Loop } from './tables/loop-outputs';
import { Trace } from './trace';
import type { Data } from './values/data';
import { nextMoment, type Scope, type Site } from './values/scope';
import type { FunctionValue, Module } from './values/value';

/** Steps for a whole document, and for one of its top-level statements or uncalled functions. */
const TOTAL_FUEL = 400_000;
const FUEL_AT_ONCE = 100_000;

/** The state of the interpreter while it goes through one document. */
export class Run {
  trace = new Trace();
  readonly modules = new Map<string, Module | undefined>();
  modulesRead = 0;
  /** The tables that the code has written to files, by path. */
  readonly saved = new Map<string, Data>();
  /** The document's functions that nothing has called yet. */
  readonly uncalled = new Map<Node, FunctionValue>();
  /** The steps spent in each function that was called, or 0 for one that has to do with labels or training. */
  readonly idleSteps = new Map<Node, number>();

  /** The functions being run, outermost first. */
  readonly stack: Node[] = [];
  /** The nesting of statements and expressions, across calls. */
  depth = 0;
  /** The document's latest call. */
  entry: Node | undefined;
  /** The enclosing loops whose counter is a symbol. */
  loops: Loop[] = [];
  /** The number of enclosing loops that are not run in full. */
  sampling = 0;
  /** The data that the enclosing conditions read. A constant chosen under them depends on it. */
  control: Data | undefined;
  /** The table that `pl.col` refers to. */
  frame: Data | undefined;

  steps = 0;
  #limit = FUEL_AT_ONCE;

  constructor(
    readonly file: string,
    readonly surroundings: Surroundings,
    readonly parse: Parse,
  ) {}

  /** Without fuel no call is followed and no loop repeated, so the rest takes time in proportion to its length. */
  get hasFuel(): boolean {
    return this.steps < this.#limit;
  }

  refuel(): void {
    this.#limit = Math.min(this.steps + FUEL_AT_ONCE, TOTAL_FUEL);
  }
}

export interface Context {
  run: Run;
  scope: Scope;
}

export function siteAt({ run, scope }: Context, node: Node): Site {
  const entry = node.cell.file === run.file ? undefined : run.entry;
  return { node, entry, scope, variables: scope.variables, moment: nextMoment() };
}
