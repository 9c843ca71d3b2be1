import path from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

// The files below do not exist, so the rules that need a compiled project are off.
const eslint = new ESLint({
  cwd: path.resolve(import.meta.dirname, '..'),
  overrideConfig: tseslint.configs.disableTypeChecked,
});

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['src/core/a.ts', "export { x } from '../data/b';"],
  ['src/core/labelers/a.ts', "export type { X } from '../../engine/b';"],
  ['src/data/a.ts', "import '../leakage/b';"],
  ['src/leakage/a.ts', "import '../engine/b';"],
  ['src/engine/a.ts', "import '../editor/b';"],
  ['src/engine/a.ts', "import 'vscode';"],
  ['src/cli/a.ts', "import '../editor/b';"],
  ['src/cli/a.ts', "await import('../editor/b');"],
  ['src/cli/a.ts', "await import('vscode');"],
  ['src/editor/a.ts', "import '../../webview/b';"],
  ['webview/a.ts', "export { x } from '../src/engine/b';"],
])('%s may not say %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([expect.stringMatching(/no-restricted/)]);
});

test.each([
  ['src/data/a.ts', "import '../core/b';"],
  ['src/cli/a.ts', "await import('../engine/b');"],
  ['src/editor/a.ts', "import 'vscode';"],
  ['src/editor/panel/a.ts', "import '../../leakage/b';"],
  ['webview/a.ts', "export { x } from '../src/core/b';"],
  ['webview/a.ts', "export type { X } from '../src/engine/b';"],
])('%s may say %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([]);
});
