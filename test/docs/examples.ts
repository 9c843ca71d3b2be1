import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { CLI, folderWith } from '../support/cli';
import { ROOT, tokensOf } from './pages';

const PROGRAMS = ['quantlabel', 'cat', 'head', 'tail', 'cut', 'awk', 'ls', 'echo'];

export const hasExamples = (page) => tokensOf(page, 'code').some(({ lang }) => lang === 'console');

/**
 * Follows a page from top to bottom in a scratch folder that starts with the samples. A block with title="NAME" is
 * saved as that file. In a `console` block, each `$ ` line is run, and must print the lines below it.
 */
export function runExamples(page) {
  const cwd = folderWith();
  for (const to of ['.', 'media/sample']) {
    cpSync(path.join(ROOT, 'media', 'sample'), path.join(cwd, to), { recursive: true });
  }
  let status = 0;
  for (const { lang = '', text } of tokensOf(page, 'code')) {
    const title = /\btitle="([^"]+)"/.exec(lang)?.[1];
    if (title) {
      mkdirSync(path.dirname(path.join(cwd, title)), { recursive: true });
      writeFileSync(path.join(cwd, title), `${text}\n`);
    } else if (lang === 'console') {
      for (const step of stepsOf(text)) status = runStep(step, cwd, status);
    }
  }
}

function stepsOf(session) {
  const [before, ...steps] = session.split(/^\$ /m);
  expect(before, 'A console block starts with a `$ ` line').toBe('');
  return steps.map((step) => {
    const [command] = /^(.*\\\n)*.*/.exec(step);
    return { command, shown: step.slice(command.length + 1).trimEnd() };
  });
}

function runStep({ command, shown }, cwd, lastStatus) {
  expect(PROGRAMS, 'Put a command that is not to be run in an `sh` block').toContain(command.split(' ')[0]);
  const script = `quantlabel() { "$NODE" "$CLI" "$@"; }; exec 2>&1; (exit ${lastStatus}); ${command}`;
  const env = { ...process.env, NODE: process.execPath, CLI, NO_COLOR: '1', FORCE_COLOR: undefined };
  const { stdout, status, error } = spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (error) throw error;

  const printed = stdout.replace(/[ \t\r]+$/gm, '').trimEnd();
  // `...` must not hide a refusal: status 2 passes only where the page shows the whole message.
  if (status > 1 || !patternOf(shown).test(`${printed}\n`)) expect(printed, `$ ${command}`).toBe(shown);
  return status;
}

function patternOf(shown) {
  const literal = (line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = shown.split('\n').map((line) => (line.trim() === '...' ? '(?:.*\\n)*?' : `${literal(line)}\\n`));
  return new RegExp(`^${lines.join('')}$`);
}
