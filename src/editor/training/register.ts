import * as vscode from 'vscode';
import { isRecipePath } from '../../data/recipe/recipe';
import { outputPathOf, readRecipe } from '../../data/recipe/recipe-file';
import { fileFor, registerCommand } from '../common/file-command';
import type { Panels } from '../panel/panels';
import { handOff, handOffFromPanel } from './hand-off';
import type { HandOff } from './protocol';

export function registerTraining(context: vscode.ExtensionContext, panels: Panels): void {
  const register = (command: string, what: HandOff) =>
    registerCommand(command, async (clicked) => {
      const panel = clicked instanceof vscode.Uri ? undefined : panels.active;
      if (panel) return handOffFromPanel(what, panel, panel.settings);
      const file = (await fileFor(clicked, 'Train on which labelled file?'))?.fsPath;
      if (file === undefined) return;
      const labelled = isRecipePath(file) ? outputPathOf(file, readRecipe(file)) : file;
      return handOff(what, () => Promise.resolve(labelled));
    });
  context.subscriptions.push(
    register('quantlabel.copyPython', 'python'),
    register('quantlabel.createNotebook', 'notebook'),
  );
}
