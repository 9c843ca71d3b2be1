import { RULES } from '../catalogue';
import { type Document, type Finding, type Surroundings, worstOfEachPlace } from '../finding';
import { factsOf } from './analysis/facts';
import { interpret } from './interpreter/interpret';
import { checkQlibDatasets } from './qlib-datasets';
import { Run } from './run';
import { loadParser } from './syntax/parser';

/** Loads the parser from the folder that holds the two .wasm files. */
export async function loadPythonChecker(
  wasmFolder: string,
): Promise<(document: Document, surroundings: Surroundings) => Finding[]> {
  const parse = await loadParser(wasmFolder);
  return ({ file, cells }, surroundings) => {
    const run = new Run(file, surroundings, parse);
    const trees = cells.map((cell) => parse({ file, ...cell }));
    interpret(run, trees);
    const facts = factsOf(trees, run.trace, surroundings.horizon);
    return worstOfEachPlace([...RULES.flatMap((rule) => rule.find(facts)), ...checkQlibDatasets(run.trace)]);
  };
}
