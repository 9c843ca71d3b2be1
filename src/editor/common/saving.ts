import path from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/wording';
import type { JobReport } from '../../engine/jobs';
import type { Saved } from '../../engine/saving/save';
import { plainText } from './plain-text';

/** Runs `write`, and again with `force` if a file is in the way and the user gives it up. */
export async function askingToReplace<T>(write: (force: boolean) => Promise<T>): Promise<T | undefined> {
  try {
    return await write(false);
  } catch (error) {
    if (!(error instanceof InputError) || error.option !== 'force') throw error;
    const detail = plainText(error.message);
    const agreed = await vscode.window.showWarningMessage('Replace this file?', { modal: true, detail }, 'Replace');
    return agreed && write(true);
  }
}

export function announce(saved: Saved | undefined): void {
  if (!saved) return;
  const files = { 'Open Labels': saved.output, 'Open Recipe': saved.recipe };
  const message = plainText(`Saved ${path.basename(saved.output)} and its recipe.`);
  void vscode.window
    .showInformationMessage(message, ...(Object.keys(files) as (keyof typeof files)[]))
    .then((choice) => choice && vscode.commands.executeCommand('vscode.open', vscode.Uri.file(files[choice])));
}

export function logReport({ output, summary, notes }: JobReport, log: vscode.LogOutputChannel): void {
  log.info(`Saved ${output}: ${counted(summary.labelled, 'label')}.`);
  for (const { severity, message } of notes) log[severity === 'warning' ? 'warn' : 'info'](`  ${message}`);
}
