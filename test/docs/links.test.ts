import { existsSync } from 'node:fs';
import path from 'node:path';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { PAGES, ROOT, tokensOf } from './pages';

function anchorsOf(page) {
  const plain = ({ tokens, text }) => (tokens ? tokens.map(plain).join('') : text);
  const slugger = new GithubSlugger();
  return tokensOf(page, 'heading').map((heading) => slugger.slug(plain(heading)));
}

function brokenLinks(page) {
  const resolves = (href) => {
    const [name, anchor] = decodeURI(href).split('#');
    const target = name ? path.resolve(path.dirname(page), name) : page;
    return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
  };
  return tokensOf(page, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href) && !resolves(href));
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  expect(brokenLinks(path.join(ROOT, page))).toEqual([]);
});

test('a missing file or heading is a broken link', () => {
  const folder = folderWith({
    'a.md': '# Top\n[1](#top) [2](#end) [3](b.md#the-gap-flag) [4](b.md#top)\n\n| x |\n|-|\n| ![5](c.png) |',
    'b.md': '## The `gap` flag',
  });
  expect(brokenLinks(path.join(folder, 'a.md'))).toEqual(['#end', 'b.md#top', 'c.png']);
});
