import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { until } from './until';

const CACHE = path.join(homedir(), '.cache', 'quant-label');
const INSTALL_TIMEOUT = 30 * 60_000;

/** Runs a program to its end, and rejects with its output if it fails. */
export const run = (program, args, options = {}) =>
  promisify(execFile)(program, args, { maxBuffer: 2 ** 30, ...options });

/** The path of the first of `names` that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name + suffix))).find(existsSync);
}

/** Whether the process `id` (or the process group `-id`) took the signal; signal 0 only asks if it is alive. */
export function signal(id, name) {
  try {
    return process.kill(id, name);
  } catch {
    return false;
  }
}

/** The folder of a cached conda-forge environment, created on first use. `variable` names the way around it. */
export async function condaEnvironment(name, packages, variable) {
  const prefix = path.join(CACHE, name);
  if (isComplete(prefix)) return prefix;

  const args = ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages];
  const installer = onPath('micromamba', 'mamba', 'conda');
  if (!installer) {
    throw new Error(
      `The tests need ${packages.join(', ')}. Put micromamba, mamba or conda on PATH and they install it from ` +
        `conda-forge, or set ${variable} to the executable of your own copy.`,
    );
  }
  const lock = `${prefix}.lock`;
  await until(`another test run to release ${lock}`, () => takeLock(lock), INSTALL_TIMEOUT);
  try {
    if (!isComplete(prefix)) {
      console.log(`Installing ${name} from conda-forge into ${prefix}. This happens once.`);
      rmSync(prefix, { recursive: true, force: true });
      await run(installer, args, { timeout: INSTALL_TIMEOUT });
    }
  } finally {
    rmSync(lock);
  }
  return prefix;
}

/** The request is the last thing that an install records, so an interrupted one lacks it. */
function isComplete(prefix) {
  const history = path.join(prefix, 'conda-meta', 'history');
  return existsSync(history) && readFileSync(history, 'utf8').includes('# update specs');
}

function takeLock(file) {
  mkdirSync(CACHE, { recursive: true });
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    if (!signal(Number(readFileSync(file, 'utf8')), 0)) rmSync(file, { force: true });
    return false;
  }
}
