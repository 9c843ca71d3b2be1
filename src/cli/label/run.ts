import path from 'node:path';
import { InputError } from '../../core/input-error';
import { METHOD_OPTION, methodOptions, resolveOptions } from '../../core/options/label-options';
import { checkValues, pickValues } from '../../core/options/option';
import { SHARED_OPTIONS } from '../../core/options/shared-options';
import { READING_OPTIONS } from '../../data/reading-options';
import { isRecipePath } from '../../data/recipe/recipe';
import { filesToLabel, isFolder } from '../../engine/batch';
import { type Job, jobOfRecipe, type JobReport, runJob, STANDARD_OUTPUT } from '../../engine/jobs';
import { defaultOutputPath } from '../../engine/saving/target';
import { ThreadCrew } from '../../engine/threads/thread-crew';
import { reportFailure } from '../failure';
import { printable } from '../terminal';
import { describeReport } from './summary';

export interface LabelFlags {
  out?: string;
  onlyLabels?: boolean;
  force?: boolean;
  json?: boolean;
  [option: string]: unknown;
}

/** Goes on past a bad file. */
export async function runLabel(given: string[], flags: LabelFlags): Promise<void> {
  const files = [...new Set(given.flatMap(filesToLabel))];
  const several = given.length > 1 || isFolder(given[0]);
  if (files.length > 1 && flags.out !== undefined && !isFolder(flags.out)) {
    throw new InputError(`--out must be a folder that exists when there are several files, and ${flags.out} is not.`);
  }
  // A wrong flag is one message, not one a file.
  checkValues(READING_OPTIONS, pickValues(READING_OPTIONS, flags));
  if (!files.every(isRecipePath)) resolveOptions(labelFlags(flags));

  const crew = new ThreadCrew();
  const stream = flags.out === STANDARD_OUTPUT ? process.stderr : process.stdout;
  const results: (JobReport | { source: string; error: string })[] = [];
  const written = new Set<string>();
  for (const file of files) {
    try {
      const job = jobOf(file, flags);
      if (written.has(path.resolve(job.out)))
        throw new InputError(`another file has just been labelled into ${job.out}.`);
      const report = await runJob(job, crew);
      written.add(path.resolve(job.out));
      if (!flags.json) stream.write(`${results.length > 0 ? '\n' : ''}${printable(describeReport(report))}\n`);
      results.push(report);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const named = error.message.includes(path.basename(file)) ? error.message : `${file}: ${error.message}`;
      const message = error.option === 'force' ? `${error.message} Use --force to replace it.` : named;
      reportFailure(new InputError(message));
      if (several) results.push({ source: file, error: message });
    }
  }
  if (flags.json && results.length > 0) stream.write(`${JSON.stringify(several ? results : results[0], null, 2)}\n`);
}

function labelFlags(flags: LabelFlags) {
  return pickValues({ ...METHOD_OPTION, ...methodOptions(), ...SHARED_OPTIONS }, flags);
}

/** Flags win over what a recipe says. */
function jobOf(file: string, flags: LabelFlags): Job & { out: string } {
  const job: Job = isRecipePath(file)
    ? jobOfRecipe(file, labelFlags(flags))
    : { source: file, reading: {}, options: resolveOptions(labelFlags(flags)) };
  const usual = job.out ?? defaultOutputPath(job.source, job.options.method);
  return {
    ...job,
    reading: { ...job.reading, ...pickValues(READING_OPTIONS, flags) },
    out:
      flags.out !== undefined && isFolder(flags.out)
        ? path.join(flags.out, path.basename(usual))
        : (flags.out ?? usual),
    onlyLabels: flags.onlyLabels ?? job.onlyLabels,
    force: flags.force,
  };
}
