import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { run } from '../support/programs';
import { findPython } from '../support/python';

export const DIST = path.resolve(import.meta.dirname, '../../dist');
export const MILLION = 1_000_000;
export const SMALL = 3000;
const RUNS = 5;

const python = await findPython();
const scratch = mkdtempSync(path.join(tmpdir(), 'quantlabel-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const inScratch = (name) => path.join(scratch, name);
export const pythonScript = (name, ...args) => [python, path.join(import.meta.dirname, 'python', name), ...args];
export const quantlabel = (...args) => [process.execPath, path.join(DIST, 'cli.js'), ...args];
export const label = (file, flags = '') =>
  quantlabel(
    'label',
    file,
    '--out',
    inScratch(`out${path.extname(file)}`),
    '--force',
    ...flags.split(' ').filter(Boolean),
  );

/** A generated file, made on first use. */
export async function input(shape, rows) {
  const file = inScratch(`${shape}-${rows}.${shape === 'Parquet' ? 'parquet' : 'csv'}`.replaceAll(' ', '-'));
  if (!existsSync(file)) await run(python, pythonScript('inputs.py', shape, `${rows}`, file).slice(1));
  return file;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Times whole processes, taking turns so that a busy moment hits all alike. The first round only warms the caches. */
export async function timeProcesses(...commands) {
  const env = { ...process.env, NUMBA_CACHE_DIR: inScratch('numba') };
  const samples = commands.map(() => []);
  for (let round = 0; round <= RUNS; round++) {
    for (const [index, command] of commands.entries()) {
      const { stdout } = await run(python, pythonScript('measure.py', ...command).slice(1), { env });
      if (round > 0) samples[index].push(JSON.parse(stdout));
    }
  }
  return samples.map((runs) => ({
    ms: median(runs.map(({ ms }) => ms)),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
    outputs: runs.map(({ output }) => output),
  }));
}

/** The median milliseconds of `work`, once the compiler has seen it a few times. */
export async function timeWarm(work, runs = 9) {
  const samples = [];
  for (let round = 0; round < runs + 3; round++) {
    const started = performance.now();
    await work(round);
    samples.push(performance.now() - started);
  }
  return median(samples.slice(3));
}

export const ms = (value) => `${value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 })} ms`;
export const megabytes = (value) => `${Math.round(value).toLocaleString('en')} MB`;
export const times = (ratio) => `${ratio.toFixed(1)}x`;
