import * as vscode from 'vscode';
import type { Saved, SaveOptions } from '../../engine/saving/save';
import { defaultOutputPath } from '../../engine/saving/target';
import { askingToReplace } from '../common/saving';
import type { LabelPanel } from './label-panel';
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
