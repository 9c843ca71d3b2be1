import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CheckThread } from '../../src/editor/leakage/check-thread';
import { folderWith } from '../support/cli';

const WORKER = `import { parentPort } from 'node:worker_threads';
parentPort.on('message', async ({ input }) => {
  if (input === 'throw') throw new Error('broken');
  if (input === 'exit') process.exit(1);
  while (input === 'hang');
  parentPort.postMessage(input);
});`;

test.each([
  ['throw', 'broken'],
  ['exit', 'stopped'],
  ['hang', 'too long'],
])('after a worker is made to %s, the calls behind it are answered', async (input, cause) => {
  const thread = new CheckThread(path.join(folderWith({ 'worker.mjs': WORKER }), 'worker.mjs'), 5000);
  onTestFinished(() => thread.dispose());
  const [before, failing, after] = ['a', input, 'b'].map((each) => thread.run('find', each));
  await expect(failing).rejects.toThrow(cause);
  expect([await before, await after]).toEqual(['a', 'b']);
});
