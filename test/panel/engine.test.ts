import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { resolveOptions } from '../../src/core/options/label-options';
import { Engine, isCancelled } from '../../src/engine/service/engine';
import { csvOf, writeBars } from '../support/bars';
import { folderWith } from '../support/cli';
import { labelled } from './session';

const WORKER = path.resolve(import.meta.dirname, '../../dist/engine.js');
const TEXT = csvOf(500);
const settings = (raw = {}) => ({ reading: {}, options: resolveOptions(raw) });
/** Many seconds of work on a long file, unless it is given up. */
const SLOW = settings({ method: 'trend-scanning', horizon: '4000' });

function engineOn(file, script = WORKER) {
  const engine = new Engine({ path: file }, script);
  onTestFinished(() => engine.close());
  return engine;
}
const smallFile = () => path.join(folderWith({ 'bars.csv': TEXT }), 'bars.csv');
const longFile = () => writeBars(path.join(folderWith(), 'bars.csv'), 600_000);

it('answers in order, and an error keeps its class and its option', async () => {
  const engine = engineOn(smallFile());
  const [bad, good] = await Promise.allSettled([
    engine.ask('summary', settings({ horizon: '900' })),
    engine.ask('summary', settings()),
  ]);
  expect(bad.reason).toBeInstanceOf(InputError);
  expect(bad.reason.option).toBe('horizon');
  expect(good.value).toEqual((await labelled(TEXT)).summary);
});

it('lets a newer request supersede those of its lane, and no others', async () => {
  const engine = engineOn(smallFile());
  const asked = ['a', 'b', 'a', 'a'].map((lane, index) =>
    engine.ask('summary', settings({ horizon: `${index + 1}` }), { lane }),
  );
  const results = await Promise.allSettled(asked);
  expect(results.map(({ value, reason }) => (isCancelled(reason) ? 'cancelled' : value.lookAhead))).toEqual([
    'cancelled',
    2,
    'cancelled',
    4,
  ]);
});

it('reports progress, gives up work that is cancelled, and goes on', async () => {
  const engine = engineOn(longFile());
  await engine.ask('open', { reading: {} });
  const shares = [];
  const onProgress = ({ share }) => {
    shares.push(share);
    engine.cancel();
  };
  await expect(engine.ask('summary', SLOW, { onProgress })).rejects.toSatisfy(isCancelled);
  expect((await engine.ask('summary', settings())).rows).toBe(600_000);
  // Had it gone on, it would have reported many more.
  expect(shares.length).toBeLessThan(3);
  expect(shares[0]).toSatisfy((share) => share > 0 && share < 0.5);
});

it('fails all that waits when the worker dies, and starts another', async () => {
  const script = path.join(folderWith({ 'worker.cjs': 'throw new Error("out of luck")' }), 'worker.cjs');
  const engine = engineOn(smallFile(), script);
  const results = await Promise.allSettled([engine.ask('summary', settings()), engine.ask('overlap', settings())]);
  expect(results.map(({ reason }) => reason.message)).toEqual(
    Array(2).fill("Quant Label's worker has stopped: out of luck"),
  );

  writeFileSync(script, `require(${JSON.stringify(WORKER)})`);
  expect((await engine.ask('summary', settings())).rows).toBe(500);
});

it('runs a job without a file of its own, and takes nothing once closed', async () => {
  const source = smallFile();
  const engine = new Engine(undefined, WORKER);
  const { output } = await engine.ask('job', { source, ...settings() });
  expect(existsSync(output)).toBe(true);
  engine.close();
  await expect(engine.ask('job', { source, ...settings() })).rejects.toSatisfy(isCancelled);
});
