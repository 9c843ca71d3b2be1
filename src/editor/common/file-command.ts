import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { isDataFile } from '../../data/file-names';
import { isRecipePath } from '../../data/recipe/recipe';
import { plainText } from './plain-text';

/**
 * A command whose bad input is told in a notification. The Explorer passes what was clicked and all that is selected;
 * an editor's title or context menu, its file; the palette, nothing.
 */
export function registerCommand(
  command: string,
  run: (clicked: unknown, selected: unknown) => Promise<unknown>,
): vscode.Disposable {
  return vscode.commands.registerCommand(command, async (clicked?: unknown, selected?: unknown) => {
    try {
      await run(clicked, selected);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      void vscode.window.showErrorMessage(plainText(error.message));
    }
  });
}

/** The file that was clicked, or else the one in front, or else the one that the user picks when asked `question`. */
export async function fileFor(clicked: unknown, question: string): Promise<vscode.Uri | undefined> {
  const uri =
    clicked instanceof vscode.Uri
      ? clicked
      : (fileInFront() ?? (await vscode.window.showOpenDialog({ title: question }))?.[0]);
  return uri && onDisk(uri);
}

/** A data file or a recipe. Asks the tab, since a file over 50 MB or a binary one has no editor that we can see. */
export function fileInFront(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const uri = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom ? input.uri : undefined;
  return uri && (isDataFile(uri.path) || isRecipePath(uri.path)) ? uri : undefined;
}

export function onDisk(uri: vscode.Uri): vscode.Uri {
  if (uri.scheme !== 'file') throw new InputError('Quant Label reads files on disk. Save this one to a folder first.');
  return uri;
}
