import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, inject, test } from 'vitest';

const archive = readFileSync(inject('vsix'));
const files = new Map(
  Object.entries(unzipSync(archive))
    .filter(([name]) => name.startsWith('extension/'))
    .map(([name, bytes]) => [name.slice('extension/'.length), bytes]),
);
const text = (name) => strFromU8(files.get(name));

test('the VSIX is under 2 MB', () => {
  expect(archive.length).toBeLessThan(2_000_000);
});

test('it holds only what runs, and what the editor shows', () => {
  const wanted = [
    /^(package\.json|readme\.md|changelog\.md|LICENSE\.txt)$/i,
    /^dist\/[^/]+\.(js|css|wasm|schema\.json|txt)$/,
    /^media\/(icon\.png|sample\/.+|walkthrough\/.+\.svg)$/,
    /^docs\/leakage-.+\.md$/,
  ];
  expect([...files.keys()].filter((name) => !wanted.some((pattern) => pattern.test(name)))).toEqual([]);
});

test('it holds every file that its manifest or its bundles name', () => {
  const { main, icon, contributes } = JSON.parse(text('package.json'));
  const named = [main, icon, ...JSON.stringify(contributes).match(/(dist|media|docs)\/[\w./-]+/g)];
  for (const name of files.keys()) {
    if (!name.endsWith('.js')) continue;
    for (const [, chunk] of text(name).matchAll(/require\(["`]\.\/([\w.-]+\.js)/g)) named.push(`dist/${chunk}`);
    for (const [page] of text(name).matchAll(/(?<=["'`])docs\/[\w-]+\.md/g)) named.push(page);
  }
  expect(named.filter((name) => !files.has(name))).toEqual([]);
});

test('it carries the licences of what it bundles, and of no build tool', () => {
  const notices = text('dist/third-party-licences.txt')
    .split(/^={80}\n/m)
    .slice(1);
  const names = notices.map((notice) => notice.split(' ')[0]);
  expect(names).toEqual(
    expect.arrayContaining([
      'chart.js',
      'csv-parse',
      '@vscode/tree-sitter-wasm',
      '@vscode/webview-ui-toolkit',
      '@microsoft/fast-element', // Bundled only through the toolkit.
    ]),
  );
  expect(names).not.toContain('rolldown');
  expect(notices.filter((notice) => !/copyright|\(c\)/i.test(notice))).toEqual([]);
});
