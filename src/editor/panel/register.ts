import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { METHODS } from '../../core/methods';
import type { Method } from '../../core/methods/method';
import { isDataFile } from '../../data/file-names';
import { isRecipePath } from '../../data/recipe/recipe';
import { isFolder } from '../../engine/batch';
import { labelMany } from './label-many';
import { VIEW_TYPE } from './label-panel';
import { Memory } from './memory';
import { Panels } from './panels';
import { plainText } from './plain-text';

export function registerPanel(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): Panels {
  const memory = new Memory(context.workspaceState);
  const panels = new Panels(memory, { extension: context.extensionUri, log });

  /** The Explorer passes what was clicked and all that is selected; a title or context menu, its file; the palette, nothing. */
  const register = (command: string, method?: Method, fallback = async () => inFront(panels) ?? (await pickFiles())) =>
    vscode.commands.registerCommand(command, async (clicked?: unknown, selected?: unknown) => {
      const passed = [Array.isArray(selected) && selected.length > 0 ? selected : clicked].flat();
      const uris = passed.every((each) => each instanceof vscode.Uri) ? passed : await fallback();
      try {
        if (uris.some(({ scheme }) => scheme !== 'file')) {
          throw new InputError('Quant Label reads files on disk. Save this one to a folder first.');
        }
        if (uris.length > 1 || uris.some(({ fsPath }) => isFolder(fsPath))) await labelMany(uris, method, memory, log);
        else if (uris.length === 1) panels.show(uris[0].fsPath, method);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        void vscode.window.showErrorMessage(plainText(error.message));
      }
    });

  context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, panels),
    register('quantlabel.labelFile'),
    register('quantlabel.labelFiles', undefined, pickFiles),
    ...METHODS.map((method) => register(`quantlabel.labelWith.${method.name}`, method)),
  );
  return panels;
}

/** Asks the tab, since a file over 50 MB or a binary one has no text editor that an extension can see. */
function inFront(panels: Panels): vscode.Uri[] | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const hasFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  const uri = hasFile ? input.uri : panels.active?.page.source;
  return uri && (!hasFile || isDataFile(uri.path) || isRecipePath(uri.path)) ? [uri] : undefined;
}

async function pickFiles(): Promise<vscode.Uri[]> {
  return (await vscode.window.showOpenDialog({ title: 'Label which files of prices?', canSelectMany: true })) ?? [];
}
