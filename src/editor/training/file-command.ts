import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { isDataFile } from '../../data/file-names';
import { isRecipePath } from '../../data/recipe/recipe';
import { plainText } from '../panel/plain-text';

/** A command whose bad input is told in a notification. */
export function registerCommand(command: string, run: (clicked: unknown) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(command, async (clicked?: unknown) => {
    try {
      await run(clicked);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      void vscode.window.showErrorMessage(plainText(error.message));
    }
  });
}

/** The file that was clicked, or else the one in front, or else the one that the user picks when asked `question`. */
export async function fileFor(clicked: unknown, question: string): Promise<vscode.Uri | undefined> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const shown = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom ? input.uri : undefined;
  const inFront = shown && (isDataFile(shown.path) || isRecipePath(shown.path)) ? shown : undefined;
  const uri =
    clicked instanceof vscode.Uri
      ? clicked
      : (inFront ?? (await vscode.window.showOpenDialog({ title: question }))?.[0]);
  if (uri && uri.scheme !== 'file')
    throw new InputError('Quant Label reads files on disk. Save this one to a folder first.');
  return uri;
}
