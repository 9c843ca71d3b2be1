import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each layer of `src` may import. */
const LAYERS = {
  core: [],
  data: ['core'],
  leakage: ['data', 'core'],
  engine: ['data', 'core'],
  cli: ['engine', 'leakage', 'data', 'core'],
  editor: ['engine', 'leakage', 'data', 'core'],
};

const folders = (names) => `^(\\.\\./)+(src/)?(${names.join('|')})/`;
const restrict = (files, patterns) => ({
  files: [files],
  rules: {
    '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
    // The rule above does not see `import()`.
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=${new RegExp(regex)}]`,
        message,
      })),
    ],
  },
});

const importDirection = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = [...Object.keys(LAYERS), 'webview'].filter((other) => other !== layer && !allowed.includes(other));
  return restrict(`src/${layer}/**`, [
    { regex: folders(barred), message: `Imports run one way: ${layer} may use ${allowed.join(', ') || 'no layer'}.` },
    ...(layer === 'editor' ? [] : [{ regex: '^vscode$', message: 'Only src/editor knows VS Code.' }]),
  ]);
});

export default defineConfig(
  { ignores: ['dist', '.vscode-test', '.playground'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts', 'webview/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // Bytes are compared with the members of a const enum, which the bundler inlines.
  { files: ['src/data/**'], rules: { '@typescript-eslint/no-unsafe-enum-comparison': 'off' } },
  importDirection,
  restrict('webview/**', [
    { regex: '^(\\.\\./)+src/(?!core/)', allowTypeImports: true, message: 'The page takes only types and the core.' },
  ]),
);
