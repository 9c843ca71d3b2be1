import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { resolveOptions } from '../../src/core/options/label-options';
import { runJob } from '../../src/engine/jobs';
import { ThreadCrew } from '../../src/engine/threads/thread-crew';
import { csvOf, writeBars } from '../support/bars';
import { CLI, folderWith, quantlabel } from '../support/cli';

vi.mock('node:fs', { spy: true });

const posix = test.skipIf(process.platform === 'win32');
const contents = (folder) =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]));

posix('a write that runs out of room leaves the earlier pair, and nothing else', () => {
  const cwd = folderWith({ 'bars.csv': csvOf(3000) });
  quantlabel(['label', 'bars.csv'], { cwd });
  const before = contents(cwd);
  const limited = [
    '-c',
    'trap "" XFSZ; ulimit -f 100; exec "$@"',
    'sh',
    process.execPath,
    CLI,
    'label',
    'bars.csv',
    '--horizon',
    '5',
  ];
  expect(spawnSync('sh', limited, { cwd, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write'),
  });
  expect(contents(cwd)).toEqual(before);
});

test('a kill in the middle of a save leaves the earlier pair, and the next save clears away the draft', async () => {
  const cwd = folderWith({ 'bars.csv': csvOf(100) });
  quantlabel(['label', 'bars.csv'], { cwd });
  const before = contents(cwd);
  writeBars(path.join(cwd, 'large.txt'), 300_000);
  const args = ['label', 'large.txt', '--out', 'bars.triple-barrier.csv'];
  const child = spawn(process.execPath, [CLI, ...args], { cwd });
  const drafts = () => fs.readdirSync(cwd).filter((name) => name.endsWith('.tmp'));
  for (const deadline = Date.now() + 60_000; drafts().length === 0 && Date.now() < deadline;)
    fs.readdirSync.mockClear();
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(drafts()).not.toEqual([]);
  expect(contents(cwd)).toMatchObject(before);
  expect(quantlabel(args, { cwd }).status).toBe(0);
  expect(drafts()).toEqual([]);
});

test('where the output cannot be replaced, as when a spreadsheet holds it, the recipe is put back', async () => {
  const folder = folderWith({ 'bars.csv': csvOf(100) });
  const run = (horizon) =>
    runJob(
      { source: path.join(folder, 'bars.csv'), reading: {}, options: resolveOptions({ horizon }) },
      new ThreadCrew(1),
    );
  await run(20);
  const before = contents(folder);
  const { renameSync } = await vi.importActual('node:fs');
  fs.renameSync.mockImplementationOnce(renameSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('busy'), { code: 'EBUSY' });
  });
  await expect(run(5)).rejects.toThrow(/another program has it open/);
  expect(contents(folder)).toEqual(before);
});

posix('a link to the source is the source, and a link to an earlier output stays a link', () => {
  const cwd = folderWith({ 'bars.csv': csvOf(100), 'far.csv': '' });
  fs.symlinkSync('bars.csv', path.join(cwd, 'alias.csv'));
  fs.symlinkSync('far.csv', path.join(cwd, 'near.csv'));
  expect(quantlabel(['label', 'bars.csv', '--out', 'alias.csv', '--force'], { cwd }).stderr).toContain('is the source');
  quantlabel(['label', 'bars.csv', '--out', 'near.csv', '--force'], { cwd });
  expect(contents(cwd)['far.csv']).toContain('label_outcome');
});
