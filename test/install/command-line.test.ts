// The commands of the README, run on a fresh copy of the project.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../editor/support/profile';
import { folderWith } from '../support/cli';
import { run } from '../support/programs';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', '.vscode-test', '.playground'];
const home = mkdtempSync(path.join(tmpdir(), 'quantlabel install '));
const clone = path.join(home, 'clone');

const npm = (args, cwd, env = {}) =>
  run('npm', ['--prefer-offline', '--no-audit', ...args], { cwd, env: { ...process.env, ...env } });

beforeAll(async () => {
  cpSync(ROOT, clone, { recursive: true, filter: (file) => !NOT_IN_A_CLONE.includes(path.relative(ROOT, file)) });
  const identity = ['user.name=test', 'user.email=test', 'commit.gpgsign=false'].flatMap((item) => ['-c', item]);
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '--no-verify', '-m', 'Copy the project']]) {
    await run('git', args, { cwd: clone });
  }
  await npm(['install'], clone);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

/** Labels the sample, and finds the leak in the script that trains on it, far from any checkout. */
async function expectMainJob(quantlabel) {
  const cwd = folderWith();
  cpSync(path.join(ROOT, 'media', 'sample'), cwd, { recursive: true });

  await run(quantlabel, ['label', 'synthetic-daily.csv'], { cwd });
  const rows = readFileSync(path.join(cwd, 'synthetic-daily.triple-barrier.csv'), 'utf8').trimEnd().split('\n');
  expect(rows).toHaveLength(3080);
  expect(rows[0]).toContain('Volume,label,label_outcome');
  expect(rows[100]).toMatch(/,(1,take-profit|-1,stop-loss|0,timeout),/);

  const check = await run(quantlabel, ['check', 'train.py', '--format', 'json'], { cwd }).catch((failure) => failure);
  expect(check.code).toBe(1);
  expect(JSON.parse(check.stdout)).toMatchObject([{ severity: 'warning', horizon: 20, gap: 0 }]);
}

test('the tarball of a bare `npm pack` installs a working command', async () => {
  rmSync(path.join(clone, 'dist'), { recursive: true });
  const prefix = folderWith();
  await npm(['pack', '--pack-destination', prefix], clone);
  await npm(['install', '--global', '--prefix', prefix, `./${readdirSync(prefix)[0]}`], prefix);

  await expectMainJob(path.join(prefix, 'bin', 'quantlabel'));
  for (const name of ['src', 'test', 'node_modules', 'dist/panel.js']) {
    expect(existsSync(path.join(prefix, 'lib', 'node_modules', 'quantlabel', name)), name).toBe(false);
  }
});

test('a git URL installs a working command into a project', async () => {
  const project = folderWith({ 'package.json': '{}' });
  await npm(['install', `git+${pathToFileURL(clone)}`], project);
  await expectMainJob(path.join(project, 'node_modules', '.bin', 'quantlabel'));
});

test('a git URL installs a working command globally', async () => {
  const prefix = folderWith();
  await npm(['install', '--global', '--prefix', prefix, `git+${pathToFileURL(clone)}`], prefix);
  await expectMainJob(path.join(prefix, 'bin', 'quantlabel'));
});

test.each([
  [0, 'VS Code is opening the sample'],
  [127, 'VS Code did not start'],
])('`npm start` labels the sample, and reports on a `code` that exits with %i', async (status, report) => {
  const bin = path.join(folderWith(), 'bin');
  mkdirSync(bin);
  writeFileSync(path.join(bin, 'code'), `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\nexit ${status}`, { mode: 0o755 });

  const { stdout } = await npm(['start'], clone, { PATH: bin + path.delimiter + process.env.PATH });

  expect(stdout).toContain('take-profit');
  expect(stdout).toContain(report);
  expect(existsSync(path.join(clone, '.playground', 'synthetic-daily.triple-barrier.labels.json'))).toBe(true);
  expect(readFileSync(path.join(bin, 'code.args'), 'utf8')).toMatch(
    /^--extensionDevelopmentPath=.*clone\n.*\.playground\n.*synthetic-daily\.csv\n$/,
  );
  expect((await run('git', ['status', '--porcelain'], { cwd: clone })).stdout).toBe('');
});
