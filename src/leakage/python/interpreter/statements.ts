import type { Context } from '../run';
import { child, childrenIn, type Node, textOf } from '../syntax/node';
import { underControl } from '../tables/loop-outputs';
import { keyIn, NONE, truthOf } from '../values/value';
import { assign, executeAssignment, executeAugmented, executeDelete } from './assignment';
import { eitherPath, type Exit, withControl } from './branches';
import { defineClass } from './classes';
import { evaluate, MAX_DEPTH } from './expressions';
import { defineFunction } from './functions';
import { executeFor, executeWhile } from './loops';
import { executeImport, executeImportFrom } from './modules';

export function executeBlock(context: Context, block: Node | undefined): Exit {
  for (const statement of block?.children ?? []) {
    const exit = execute(context, statement);
    if (exit) return exit;
  }
  return undefined;
}

export function execute(context: Context, node: Node): Exit {
  const { run } = context;
  if (run.depth > MAX_DEPTH) return undefined;
  run.depth++;
  const exit = executeControl(context, node);
  run.depth--;
  return exit;
}

function executeControl(context: Context, node: Node): Exit {
  switch (node.type) {
    case 'if_statement':
      return executeIf(context, [node, ...childrenIn(node, 'alternative')]);
    case 'for_statement':
      return executeFor(context, node);
    case 'while_statement':
      return executeWhile(context, node);
    case 'try_statement':
      return executeTry(context, node);
    case 'with_statement':
      return executeWith(context, node);
    case 'match_statement':
      return executeMatch(context, node);
    case 'return_statement':
      context.scope.results.push(
        node.children.length > 0 ? underControl(context.run, evaluate(context, node.children[0])) : NONE,
      );
      return 'return';
    case 'raise_statement':
      return 'return';
    case 'break_statement':
      return 'break';
    case 'continue_statement':
      return 'continue';
    case 'block':
    case 'ERROR':
    case 'expression_statement':
    case 'decorated_definition':
    case 'print_statement':
      return executeBlock(context, node);
    default:
      executeSimple(context, node);
      return undefined;
  }
}

function executeSimple(context: Context, node: Node): void {
  const { scope } = context;
  switch (node.type) {
    case 'assignment':
      return void executeAssignment(context, node);
    case 'augmented_assignment':
      return executeAugmented(context, node);
    case 'function_definition':
      return scope.set(textOf(child(node, 'name')), defineFunction(context, node));
    case 'class_definition':
      return scope.set(textOf(child(node, 'name')), defineClass(context, node));
    case 'import_statement':
      return executeImport(context, node);
    case 'import_from_statement':
      return executeImportFrom(context, node);
    case 'global_statement':
    case 'nonlocal_statement':
      return node.children.forEach((name) => scope.outerNames.add(textOf(name)));
    case 'delete_statement':
      return executeDelete(context, node);
    case 'string':
      return;
    default:
      evaluate(context, node);
  }
}

const TRAINING_SWITCH = /^([\w.]*(?:^|[._])(?:re)?train(?:_models?)?|[\w.]+ *== *["']train["'])$/i;

function executeIf(context: Context, [clause, ...rest]: (Node | undefined)[]): Exit {
  const { run } = context;
  if (!clause || run.depth > MAX_DEPTH) return undefined;
  if (clause.type === 'else_clause') return executeBlock(context, child(clause, 'body'));
  const condition = evaluate(context, child(clause, 'condition'));
  const paths = [() => executeBlock(context, child(clause, 'consequence')), () => executeIf(context, rest)];
  // Training that a switch turns off today is checked all the same.
  const truth =
    truthOf(condition) === false && TRAINING_SWITCH.test(textOf(child(clause, 'condition')))
      ? undefined
      : truthOf(condition);
  run.depth++;
  const exit =
    truth === undefined ? withControl(run, condition, () => eitherPath(context, paths)) : paths[truth ? 0 : 1]();
  run.depth--;
  return exit;
}

/**
 * Handlers are left out, but for numbers that stand in for the import of a module that is not there, and for training
 * in place of a saved model.
 */
function executeTry(context: Context, node: Node): Exit {
  const blockOf = (type: string) => node.children.find((each) => each.type === type)?.children.at(-1);
  const body = child(node, 'body');
  const exit = executeBlock(context, body) ?? executeBlock(context, blockOf('else_clause'));
  if (body?.children.every((each) => each.type === 'import_from_statement')) {
    for (const statement of blockOf('except_clause')?.children ?? []) {
      const name = /^(\w+) *= *\d+$/.exec(textOf(statement))?.[1];
      if (name && context.scope.get(name)?.kind === 'external') execute(context, statement);
    }
  }
  const handler = blockOf('except_clause');
  const trainsAnew = /\.fit\(|train\w*\(/.test(textOf(handler)) && textOf(body).includes('load');
  const outcome = trainsAnew ? eitherPath(context, [() => exit, () => executeBlock(context, handler)]) : exit;
  return executeBlock(context, blockOf('finally_clause')) ?? outcome;
}

function executeWith(context: Context, node: Node): Exit {
  for (const item of node.children.at(0)?.children ?? []) {
    const written = child(item, 'value');
    const isNamed = written?.type === 'as_pattern';
    const value = evaluate(context, isNamed ? written.children.at(0) : written);
    if (isNamed) assign(context, child(written, 'alias')?.children.at(0), value);
  }
  return executeBlock(context, child(node, 'body'));
}

function executeMatch(context: Context, node: Node): Exit {
  const subject = keyIn(evaluate(context, child(node, 'subject')));
  const cases = child(node, 'body')?.children ?? [];
  const matching = cases.find((each) => textOf(each.children.at(0)).replace(/["']/g, '') === `${subject}`);
  const paths = (matching ? [matching] : cases).map((each) => () => executeBlock(context, child(each, 'consequence')));
  return paths.length > 0 ? eitherPath(context, paths) : undefined;
}
