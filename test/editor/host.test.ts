// Runs the Mocha suites of host/ inside VS Code, and reports each of their tests as one here.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { runInExtensionHost } from './support/extension-host';

const folder = path.join(import.meta.dirname, 'host');
const suites = readdirSync(folder).filter(
  (name) => name.endsWith('.test.ts') && name.includes(process.env.SUITE ?? ''),
);
const { editor, results } = await runInExtensionHost(suites.map((name) => path.join(folder, name)));

describe(`in the extension host of ${editor}`, () => {
  for (const { title, error, skipped } of results) {
    test.skipIf(skipped)(title, () => {
      if (error) throw new Error(error);
    });
  }
});
