import * as vscode from 'vscode';
import { METHODS } from '../../core/methods';
import type { Method } from '../../core/methods/method';
import { isFolder } from '../../engine/batch';
import { labelMany } from '../batch/label-many';
import { fileInFront, onDisk, registerCommand } from '../common/file-command';
import { Memory } from './memory';
import { Panels } from './panels';

/** The commands that label: one file opens in the panel, and several or a folder are labelled and saved at once. */
export function registerPanel(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): Panels {
  const memory = new Memory(context.workspaceState);
  const panels = new Panels(memory, { extension: context.extensionUri, log });
  const inFrontOrPicked = async () => {
    const inFront = fileInFront() ?? panels.active?.page.source;
    return inFront ? [inFront] : pickFiles();
  };

  const register = (command: string, method?: Method, fallback = inFrontOrPicked) =>
    registerCommand(command, async (clicked, selected) => {
      const passed = [Array.isArray(selected) && selected.length > 0 ? selected : clicked].flat();
      const uris = (passed.every((each) => each instanceof vscode.Uri) ? passed : await fallback()).map(onDisk);
      if (uris.length > 1 || uris.some(({ fsPath }) => isFolder(fsPath))) await labelMany(uris, method, memory, log);
      else if (uris.length === 1) panels.open(uris[0].fsPath, { method });
    });

  context.subscriptions.push(
    panels,
    register('quantlabel.labelFile'),
    register('quantlabel.labelFiles', undefined, pickFiles),
    ...METHODS.map((method) => register(`quantlabel.labelWith.${method.name}`, method)),
  );
  return panels;
}

async function pickFiles(): Promise<vscode.Uri[]> {
  return (await vscode.window.showOpenDialog({ title: 'Label which files of prices?', canSelectMany: true })) ?? [];
}
