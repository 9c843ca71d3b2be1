import { parentPort } from 'node:worker_threads';
import { InputError } from '../../core/input-error';
import { Checker, readSource } from '../../leakage/checker';
import { findFiles } from '../../leakage/files/find-files';
import { readTextIfPossible } from '../../leakage/files/read-text';
import type { Call, Tasks } from './protocol';

const checker = new Checker(import.meta.dirname);

const tasks: Tasks = {
  async check({ source, roots, settings, unsaved }) {
    const reads = new Set<string>();
    const read = (file: string) => {
      reads.add(file);
      return unsaved.get(file) ?? readTextIfPossible(file);
    };
    try {
      const problems = await checker.check(
        typeof source === 'string' ? readSource(source) : source,
        { roots, read },
        settings,
      );
      return { problems, reads: [...reads] };
    } catch (error) {
      if (error instanceof InputError) return { problems: [], reads: [], refusal: error.message };
      throw error;
    }
  },

  find(folder) {
    const failures: string[] = [];
    const files = findFiles(folder, (path, error) => failures.push(`${path}: ${(error as Error).message}`));
    return Promise.resolve({ files, failures });
  },
};

// A fault ends the thread, and the next call gets a new one: the parser's memory may be in any state.
parentPort?.on('message', ({ task, input }: Call) => {
  void tasks[task](input as never).then((reply) => parentPort?.postMessage(reply));
});
