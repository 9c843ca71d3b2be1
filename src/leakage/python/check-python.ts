import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Language, type Node, Parser } from '@vscode/tree-sitter-wasm';
import type { Document, Finding, Surroundings } from '../finding';
import { judgeGap } from '../rules/gap-below-horizon';

/** Loads the parser from the folder that holds the two .wasm files. */
export async function loadPythonChecker(
  wasmFolder: string,
): Promise<(document: Document, surroundings: Surroundings) => Finding[]> {
  await Parser.init({ locateFile: (name: string) => path.join(wasmFolder, name) });
  const parser = new Parser();
  parser.setLanguage(await Language.load(await readFile(path.join(wasmFolder, 'tree-sitter-python.wasm'))));

  return ({ file, cells }, surroundings) => {
    const findings: Finding[] = [];
    const constants = new Map<string, number>();
    const numberOf = (node?: Node | null) => (node ? (constants.get(node.text) ?? Number(node.text)) : NaN);
    let horizon = surroundings.horizon ?? 0;
    for (const { index: cell, text } of cells) {
      const tree = parser.parse(text);
      for (const node of tree?.rootNode.descendantsOfType(['assignment', 'call']) ?? []) {
        if (!node) continue;
        const [head, rest] = node.namedChildren;
        if (node.type === 'assignment') constants.set(head?.text ?? '', numberOf(rest));
        else if (head?.text.endsWith('.shift') && rest?.text.startsWith('(-')) {
          horizon = numberOf(rest.firstNamedChild?.firstNamedChild) || horizon;
        } else if (head?.text.endsWith('TimeSeriesSplit') && rest) {
          const given = rest.namedChildren.find((child) => child?.firstChild?.text === 'gap')?.lastChild;
          const gap = given ? numberOf(given) : 0;
          const verdict = gap >= 0 && judgeGap({ horizon, gap });
          if (!verdict) continue;
          const at = ({ row, column }: Node['startPosition']) => ({ line: row, column });
          const place = { file, cell, start: at(node.startPosition), end: at(node.endPosition) };
          const end = { ...place.end, column: place.end.column - 1 };
          const edit = given
            ? { place: { ...place, start: at(given.startPosition), end: at(given.endPosition) }, text: `${horizon}` }
            : { place: { ...place, start: end, end }, text: `${rest.namedChildCount ? ', ' : ''}gap=${horizon}` };
          findings.push({ ...verdict, place, related: [], fixes: [{ title: `Set gap=${horizon}`, edits: [edit] }] });
        }
      }
      tree?.delete();
    }
    return findings;
  };
}
