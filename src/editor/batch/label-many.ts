import path from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { METHODS, methodNamed } from '../../core/methods';
import type { Method } from '../../core/methods/method';
import { startingOptions } from '../../core/options/label-options';
import type { LabelOptions } from '../../core/options/shared-options';
import { describeOptions } from '../../core/options/describe-options';
import { counted, formatCount } from '../../core/wording';
import { filesToLabel } from '../../engine/batch';
import type { JobReport } from '../../engine/jobs';
import { type Engine, isCancelled } from '../../engine/service/engine';
import { plainText } from '../common/plain-text';
import { askingToReplace, logReport } from '../common/saving';
import { sourceOf } from '../common/source';
import { withEngine } from '../common/with-engine';
import type { Memory } from '../panel/memory';
import { Answers } from './answers';

/** Labels files and folders alike, and saves each beside its source. A bad file is reported and the rest go on. */
export async function labelMany(
  given: vscode.Uri[],
  method: Method | undefined,
  memory: Memory,
  log: vscode.LogOutputChannel,
): Promise<void> {
  const options = method ? startingOptions(method) : await pickOptions(memory);
  if (!options) return;
  const failures: string[] = [];
  const fail = (file: string, error: unknown) => {
    if (isCancelled(error)) throw error;
    const { message } = error as Error;
    failures.push(message.includes(path.basename(file)) ? message : `${file}: ${message}`);
    log.error(`Not labelled: ${failures.at(-1)}`);
    return [];
  };
  const files = new Set(
    given.flatMap(({ fsPath }) => {
      try {
        return filesToLabel(fsPath);
      } catch (error) {
        return fail(fsPath, error);
      }
    }),
  );

  let labelled = 0;
  const answers = new Answers();
  await withEngine('Labelling', async (engine, progress) => {
    for (const file of files) {
      progress.report({ message: plainText(path.basename(file)) });
      try {
        logReport(await labelOne(engine, file, options, memory, answers), log);
        labelled++;
      } catch (error) {
        fail(file, error);
      }
      progress.report({ increment: 100 / files.size });
    }
  });

  const more = failures.length > 1 ? ` ${formatCount(failures.length - 1)} more failed.` : '';
  const message = `Labelled ${formatCount(labelled)} of ${counted(files.size, 'file')}. ${failures[0] ?? ''}${more}`;
  const show = labelled < files.size || failures.length > 0 ? 'showWarningMessage' : 'showInformationMessage';
  void vscode.window[show](plainText(message.trim()), 'Show Report').then((choice) => choice && log.show());
}

async function pickOptions(memory: Memory): Promise<LabelOptions | undefined> {
  const item = (label: string, options: LabelOptions) => ({
    label: plainText(label),
    description: plainText(describeOptions(options)),
    detail: methodNamed(options.method).captures,
    options,
  });
  const { latest } = memory;
  const items = [
    ...(latest ? [item(`As in the panel for ${path.basename(latest.file)}`, latest.options)] : []),
    ...METHODS.map((method) => item(method.title, startingOptions(method))),
  ];
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Label the files how?' }))?.options;
}

async function labelOne(
  engine: Engine,
  file: string,
  options: LabelOptions,
  memory: Memory,
  answers: Answers,
): Promise<JobReport> {
  const { bytes } = sourceOf(vscode.Uri.file(file));
  let { reading } = memory.settingsOf(file);
  for (;;) {
    try {
      const report = await askingToReplace((force) =>
        engine.ask('job', { source: file, bytes, reading, options, force }),
      );
      if (report) return report;
      throw new InputError('you chose to keep the file that is in the way.');
    } catch (error) {
      if (!(error instanceof InputError) || !error.option || reading[error.option] !== undefined) throw error;
      reading = { ...reading, [error.option]: await answers.settle(error) };
    }
  }
}
