import { statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/input-error';
import { explainFileError } from '../../data/file-error';
import { Checker, readSource } from '../../leakage/checker';
import { findFiles, foldersUpToRepository } from '../../leakage/files/find-files';
import { readTextIfPossible } from '../../leakage/files/read-text';
import { reportFailure } from '../failure';
import type { CheckFlags } from './command';
import { printGithub } from './formats/github';
import { printList } from './formats/json';
import { printSarif } from './formats/sarif';
import { printText } from './formats/text';
import { isWithin, type Report, shownPath } from './report';

const PRINTERS = { text: printText, json: printList, sarif: printSarif, github: printGithub };

export async function runCheck(paths: string[], flags: CheckFlags): Promise<void> {
  const report: Report = { checked: 0, problems: [], failures: [] };
  const fail = (file: string, error: unknown) => {
    const cause = error instanceof Error ? error : new Error(String(error));
    report.failures.push({ file, message: cause.message });
    const prefix = `${shownPath(file)}: `;
    reportFailure(cause instanceof InputError ? new InputError(prefix + cause.message) : `${prefix}${cause.stack}`);
  };

  const checker = new Checker(import.meta.dirname);
  const settings = { levels: flags.severity ?? {}, horizon: flags.horizon };
  for (const [file, roots] of rootsByFile(paths, fail)) {
    try {
      report.problems.push(...(await checker.check(readSource(file), { roots, read: readTextIfPossible }, settings)));
      report.checked++;
    } catch (error) {
      fail(file, error);
    }
  }

  PRINTERS[flags.format](report);
  if (report.problems.some(({ severity }) => severity !== 'information')) process.exitCode ??= 1;
}

/** Each file to check, once, with the folders in which its imports and data files are looked up. */
function rootsByFile(paths: string[], fail: (file: string, error: unknown) => void): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const given of paths.map((each) => path.resolve(each))) {
    try {
      const isFolder = statSync(given).isDirectory();
      const folder = isFolder ? given : path.dirname(given);
      const working = isWithin(process.cwd(), folder) ? [process.cwd()] : [];
      const roots = [...new Set([folder, ...working, ...foldersUpToRepository(folder).slice(-1)])];
      for (const file of isFolder ? findFiles(given, fail) : [given]) found.set(file, roots);
    } catch (error) {
      fail(given, explainFileError(error, 'read', 'it'));
    }
  }
  return found;
}
