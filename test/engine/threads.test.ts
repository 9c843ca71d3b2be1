import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { resolveOptions } from '../../src/core/options/label-options';
import { FINGERPRINT_TASK } from '../../src/data/fingerprint';
import { runJob } from '../../src/engine/jobs';
import { ThreadCrew } from '../../src/engine/threads/thread-crew';
import { writeBars } from '../support/bars';
import { CLI, folderWith } from '../support/cli';
import { until } from '../support/until';

const HELPER = path.join(path.dirname(CLI), 'helper.js');

test.each([
  { horizon: 300, takeProfit: '9atr', weight: 'return' },
  { method: 'trend-scanning', horizon: '2h' },
])('four threads write the same bytes as one, for %j', async (raw) => {
  const folder = folderWith();
  const source = writeBars(path.join(folder, 'bars.csv'), 300_000);
  const bytesFrom = async (crew, name) => {
    await runJob({ source, reading: {}, options: resolveOptions(raw), out: path.join(folder, name) }, crew);
    return readFileSync(path.join(folder, name));
  };
  const alone = await bytesFrom(new ThreadCrew(1), 'alone.csv');
  expect(alone.equals(await bytesFrom(new ThreadCrew(4, HELPER), 'together.csv'))).toBe(true);
});

test('a failed chunk fails the job with its own error, and no later chunk is run', async () => {
  const ran = [];
  const run = (chunk) => {
    if (ran.push(chunk) === 3) throw new InputError('bad', 'horizon');
  };
  const failure = await new ThreadCrew(1).map({ name: 'fail', prepare: () => run }, null, 9).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect([failure.message, failure.option, ran]).toEqual(['bad', 'horizon', [0, 1, 2]]);
});

test('a watcher sees progress, and cancels by throwing', async () => {
  const crew = new ThreadCrew(1);
  const shares = [];
  crew.watcher = (_, share) => {
    if (shares.push(share) === 2) throw new Error('cancelled');
  };
  await expect(crew.map({ name: 'idle', prepare: () => () => 0 }, null, 4)).rejects.toThrow('cancelled');
  expect(shares).toEqual([0.25, 0.5]);
});

test('a helper that dies with a chunk in hand fails the job, and does not hang it', async () => {
  const dies = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ board, input }) => {
      Atomics.add(board, 0, 1);
      Atomics.store(input, 0, 1);
      Atomics.notify(input, 0);
      throw new Error('out of memory');
    });`;
  const crew = new ThreadCrew(2, path.join(folderWith({ 'dies.mjs': dies }), 'dies.mjs'));
  const waitForHelper = { name: 'wait', prepare: (taken) => () => Atomics.wait(taken, 0, 0, 60_000) };
  await expect(crew.map(waitForHelper, new Int32Array(new SharedArrayBuffer(4)), 16)).rejects.toThrow('out of memory');
});

test('a helper works on a begun job before the caller asks for it', async () => {
  const crew = new ThreadCrew(2, HELPER);
  crew.start();
  const prepare = vi.fn(FINGERPRINT_TASK.prepare);
  const bytes = new TextEncoder().encode('123456789');
  // The caller may get to the first ones before the helper is up.
  await until('the helper', async () => {
    prepare.mockClear();
    const outputs = crew.begin({ name: FINGERPRINT_TASK.name, prepare }, bytes, 1);
    await sleep(50);
    expect(await outputs()).toEqual([{ bytes: 9, crc32: 0xcbf43926 }]);
    return prepare.mock.calls.length === 0;
  });
});
