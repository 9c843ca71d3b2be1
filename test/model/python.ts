import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { findPython } from '../support/python';

const PROBES = path.join(import.meta.dirname, 'probes.py');

/**
 * Runs generated programs in one Python, since starting it costs more than they do. A job is `{ probe, program }`, where
 * `probe` is a function of probes.py. Gives what each returns.
 */
export async function probe(cwd, jobs) {
  const env = { ...process.env, OMP_NUM_THREADS: '1', PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1' };
  const options = { cwd, env, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(await findPython(), [PROBES, JSON.stringify(jobs)], options);
  return JSON.parse(stdout);
}
