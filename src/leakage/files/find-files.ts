import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { explainFileError } from '../../data/file-error';
import { kindOf } from './file-kind';
import { readTextIfPossible } from './read-text';

const FOREIGN_FOLDERS = new Set(['node_modules', 'site-packages', 'dist-packages', '__pycache__']);
const ENVIRONMENT_MARKS = new Set(['pyvenv.cfg', 'conda-meta']);

interface IgnoreList {
  folder: string;
  patterns: Ignore;
}

/**
 * The files below `root` that can be checked, in order of name. Skips hidden folders, virtual environments, links to
 * folders and what Git ignores.
 */
export function findFiles(root: string, onFailure: (folder: string, error: unknown) => void): string[] {
  const files: string[] = [];

  function visit(folder: string, outerLists: IgnoreList[]): void {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    if (folder !== root && entries.some(({ name }) => ENVIRONMENT_MARKS.has(name))) return;
    const lists = entries.some(({ name }) => name === '.gitignore')
      ? [...listAt(folder, '.gitignore'), ...outerLists]
      : outerLists;
    for (const entry of entries) {
      const found = path.join(folder, entry.name);
      try {
        if (entry.isDirectory()) {
          const foreign = entry.name.startsWith('.') || FOREIGN_FOLDERS.has(entry.name);
          if (!foreign && !isIgnored(lists, found, '/')) visit(found, lists);
        } else if (kindOf(found) && !entry.name.startsWith('._') && !isIgnored(lists, found, '')) {
          if (entry.isFile() || (existsSync(found) && statSync(found).isFile())) files.push(found);
        }
      } catch (error) {
        onFailure(found, explainFileError(error, 'read', 'it'));
      }
    }
  }

  try {
    visit(root, listsAbove(root));
  } catch (error) {
    onFailure(root, explainFileError(error, 'read', 'it'));
  }
  return files;
}

/** `folder` and those above it, up to the root of its Git repository. Empty outside a repository. */
export function foldersUpToRepository(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; !existsSync(path.join(current, '.git')); folders.push(current)) {
    if (path.dirname(current) === current) return [];
    current = path.dirname(current);
  }
  return folders;
}

function listsAbove(root: string): IgnoreList[] {
  const folders = foldersUpToRepository(root);
  const lists = [
    ...folders.slice(1).flatMap((folder) => listAt(folder, '.gitignore')),
    ...folders.slice(-1).flatMap((folder) => listAt(folder, '.git/info/exclude')),
  ];
  // A folder that was asked for is checked even if Git ignores it.
  return lists.filter((list) => list.folder === root || !isIgnored([list], root, '/'));
}

function listAt(folder: string, name: string): IgnoreList[] {
  const text = readTextIfPossible(path.join(folder, name));
  return text ? [{ folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }] : [];
}

/** The nearest list that has a say decides. */
function isIgnored(lists: IgnoreList[], found: string, suffix: '/' | ''): boolean {
  for (const { folder, patterns } of lists) {
    const { ignored, unignored } = patterns.test(path.relative(folder, found).replaceAll(path.sep, '/') + suffix);
    if (ignored || unignored) return ignored;
  }
  return false;
}
