import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { hasExamples, runExamples } from './examples';
import { PAGES, ROOT } from './pages';

for (const page of PAGES.filter((page) => hasExamples(path.join(ROOT, page)))) {
  test(`the examples of ${page} print what it shows`, () => runExamples(path.join(ROOT, page)));
}

describe('the example runner', () => {
  const run = (session) => {
    const markdown = `~~~csv title="a.csv"\none\ntwo (2)\nthree\n~~~\n\n~~~console\n${session}\n~~~\n`;
    runExamples(path.join(folderWith({ 'page.md': markdown }), 'page.md'));
  };

  test.each([
    '$ cat a.csv\none\ntwo (2)\nthree',
    '$ cat a.csv\n...\ntwo (2)\n...\n$ cat \\\n  a.csv\none\n...',
    "$ quantlabel --nonsense\nerror: unknown option '--nonsense'\n$ echo $?\n2",
  ])('accepts %j', (session) => expect(() => run(session)).not.toThrow());

  test.each([
    '$ cat a.csv\none\ntwo (2)',
    '$ cat a.csv\n...\nfour',
    '$ cat a.csv',
    '$ quantlabel --nonsense\n...',
    '$ true',
  ])('rejects %j', (session) => expect(() => run(session)).toThrow());
});
