import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadPythonChecker } from '../../../src/leakage/python/check-python';
import { findPython } from '../../support/python';
import { applyFix } from '../support';

const python = await findPython();
export const checker = await loadPythonChecker(
  path.resolve(import.meta.dirname, '../../../node_modules/@vscode/tree-sitter-wasm/wasm'),
);

export const ROOT = path.resolve('/project');
export const OVERLAP_RULES = ['gap-below-horizon', 'shuffled-split', 'unpurged-folds'];

export const IMPORTS = `import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, train_test_split
`;

/** A table `df` with a 10-bar label, and its `X` and `y`. */
export const LABELLED = `${IMPORTS}H = 10
df = pd.read_csv("spy.csv", index_col="date")
df["y"] = df["close"].shift(-H) / df["close"] - 1
df = df.dropna()
X, y = df[["volume"]], df["y"]
`;

export function dedent(code) {
  const indent = /^\n( *)/.exec(code)?.[1] ?? '';
  return `${code
    .replace(/^\n/, '')
    .replace(new RegExp(`^${indent}`, 'gm'), '')
    .trimEnd()}\n`;
}

/** Checks a script, or a notebook given as a list of cells. */
export function findingsIn(code, { files = {}, horizon } = {}) {
  const cells = Array.isArray(code) ? code.map((text, index) => ({ index, text })) : [{ index: null, text: code }];
  const read = (file) => files[path.relative(ROOT, file).replaceAll(path.sep, '/')];
  return checker({ file: path.join(ROOT, 'train.py'), cells }, { roots: [ROOT], read, horizon });
}

const MARK = /# <- (.*)$/;

const describeFinding = ({ horizon, gap, severity }) =>
  [horizon, gap ? `gap ${gap}` : '', severity === 'warning' ? '' : severity]
    .filter((part) => part !== '')
    .map(String)
    .join(', ');

/**
 * One test for each case. The lines where a finding of `rules` must start are marked `# <- 10`, `# <- 10, gap 2` or
 * `# <- 1, information`, with the horizon first. Each fix must clear its finding and give valid Python.
 */
export function testCases(rules, { before = '', after = '', ...surroundings }, cases) {
  const fixed = [];
  const check = (code) => findingsIn(code, surroundings).filter(({ rule }) => rules.includes(rule));

  test.each(Object.entries(cases))('%s', (_, snippet) => {
    const code = before + dedent(snippet) + after;
    const lines = code.split('\n');
    const marked = lines.flatMap((line) => (MARK.test(line) ? [line] : []));
    const findings = check(code).sort((a, b) => a.place.start.line - b.place.start.line);
    const found = findings.map(
      (each) => `${lines[each.place.start.line].replace(/ *# <- .*/, '')}  # <- ${describeFinding(each)}`,
    );
    expect(found).toEqual(marked);

    for (const fix of findings.flatMap(({ fixes }) => fixes)) {
      fixed.push(applyFix(code, fix));
      const left = findingsIn(fixed.at(-1), surroundings).length;
      expect(left, fixed.at(-1)).toBeLessThan(findingsIn(code, surroundings).length);
    }
  });

  afterAll(() => {
    const compileAll = 'import json, sys\nfor code in json.load(sys.stdin): compile(code, code, "exec")';
    if (fixed.length > 0) execFileSync(python, ['-c', compileAll], { input: JSON.stringify(fixed) });
  });
}

/** The snippet after the first fix of its only finding of `rule`. */
export function fixedWith(rule, snippet, before = LABELLED) {
  const code = before + dedent(snippet);
  const findings = findingsIn(code).filter((finding) => finding.rule === rule);
  expect(findings).toHaveLength(1);
  const result = applyFix(code, findings[0].fixes[0]);
  return result.startsWith(before) ? result.slice(before.length) : result;
}
