import path from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import type { Saved, SaveOptions } from '../../engine/saving/save';
import { defaultOutputPath } from '../../engine/saving/target';
import type { LabelPanel } from './label-panel';
import { plainText } from './plain-text';
import type { PanelSettings } from './protocol';

/** Saves the labels and their recipe, asking before another's file is replaced. Undefined where the user backs out. */
export async function saveLabels(
  panel: LabelPanel,
  { reading, options, cv }: PanelSettings,
  elsewhere = false,
): Promise<Saved | undefined> {
  const { page } = panel;
  const { method } = options;
  let destination = panel.destination?.method === method ? panel.destination : { method };
  if (elsewhere) {
    const chosen = await vscode.window.showSaveDialog({
      defaultUri: vscode.Uri.file(destination.out ?? defaultOutputPath(page.source.fsPath, method)),
      title: 'Save labels as CSV, CSV.GZ or Parquet',
    });
    if (!chosen) return undefined;
    destination = { ...destination, out: chosen.fsPath };
  }
  const request = { reading, options, cv: cv as SaveOptions['cv'], ...destination };
  const saved = await askingToReplace((force) => page.commit('save', { ...request, force }));
  if (saved) panel.destination = destination;
  return saved;
}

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
