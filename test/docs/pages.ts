import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** The manual's pages, as paths from the project's root. */
export const PAGES = ['.', 'docs']
  .filter((folder) => existsSync(path.join(ROOT, folder)))
  .flatMap((folder) => readdirSync(path.join(ROOT, folder)).map((name) => path.posix.join(folder, name)))
  .filter((name) => name.endsWith('.md'));

/** A Markdown file's tokens of the given types, at any depth, in reading order. */
export function tokensOf(file, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}
