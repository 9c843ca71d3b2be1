import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findFiles } from '../../src/leakage/files/find-files';
import { folderWith } from '../support/cli';

const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));
const found = (folder) =>
  findFiles(folder, (_path, error) => expect.unreachable(error)).map((file) =>
    path.relative(folder, file).replaceAll(path.sep, '/'),
  );

test('finds scripts, notebooks and configs, in order', () => {
  const folder = folderWith(empty('b.py', 'a/c.IPYNB', 'a/d.yml', 'bars.csv', 'env/e.toml', '._b.py'));
  expect(found(folder)).toEqual(['a/c.IPYNB', 'a/d.yml', 'b.py', 'env/e.toml']);
});

test('skips environments, whatever their name, and hidden folders', () => {
  const skipped = [
    'x/pyvenv.cfg',
    'x/a.py',
    'y/conda-meta/a.json',
    'y/a.py',
    'node_modules/a.py',
    '.ipynb_checkpoints/a.ipynb',
  ];
  expect(found(folderWith(empty('a.py', ...skipped)))).toEqual(['a.py']);
});

test('follows Git: nested lists, negation, and lists above the folder', () => {
  const folder = folderWith({
    '.git/info/exclude': 'private.py',
    '.gitignore': '*.json\r\nout/\r\n/top.py',
    'src/.gitignore': '!kept.json\nold.py',
    ...empty(
      'top.py',
      'old.py',
      'out/a.py',
      'src/top.py',
      'src/old.py',
      'src/private.py',
      'src/a.json',
      'src/kept.json',
    ),
  });
  expect(found(folder)).toEqual(['old.py', 'src/kept.json', 'src/top.py']);
  expect(found(path.join(folder, 'src'))).toEqual(['kept.json', 'top.py']);
  expect(found(path.join(folder, 'out'))).toEqual(['a.py']);
});

test('follows links to files, but not loops or broken links', () => {
  const folder = folderWith(empty('src/a.py'));
  const links = { 'src/up': '..', 'b.py': 'src/a.py', 'gone.py': 'nothing', 'self.py': 'self.py' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(folder, name));
  expect(found(folder)).toEqual(['b.py', 'src/a.py']);
});
