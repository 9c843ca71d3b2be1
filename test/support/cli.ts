import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

/** Runs the built command line. */
export function quantlabel(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { maxBuffer: 2 ** 30, ...options, encoding: 'utf8' });
}

/** A folder that holds `files` (name to content) until the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'quantlabel-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
