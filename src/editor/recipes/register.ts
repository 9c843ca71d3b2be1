import path from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { isRecipePath } from '../../data/recipe/recipe';
import type { JobReport } from '../../engine/jobs';
import { fileInFront, registerCommand } from '../common/file-command';
import { plainText } from '../common/plain-text';
import { announce, askingToReplace, logReport } from '../common/saving';
import { sourceOf } from '../common/source';
import { withEngine } from '../common/with-engine';

export function registerRecipes(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): void {
  context.subscriptions.push(
    registerCommand('quantlabel.runRecipe', async (clicked) => {
      const uri = clicked instanceof vscode.Uri ? clicked : fileInFront();
      if (uri?.scheme !== 'file' || !isRecipePath(uri.path)) {
        throw new InputError('Open a recipe first: a file on disk whose name ends in .labels.json.');
      }
      const report = await runRecipe(uri);
      if (report) show(report, log);
    }),
  );
}

/** Undefined where the user backs out. */
async function runRecipe(uri: vscode.Uri): Promise<JobReport | undefined> {
  // Running writes the recipe anew, which would clash with unsaved edits to it.
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  if (document?.isDirty && !(await document.save())) return undefined;

  return withEngine(`Running ${path.basename(uri.fsPath)}`, async (engine) => {
    const job = await engine.ask('recipe', { file: uri.fsPath });
    const { bytes } = sourceOf(vscode.Uri.file(job.source));
    return askingToReplace((force) => engine.ask('job', { ...job, bytes, force }));
  });
}

function show(report: JobReport, log: vscode.LogOutputChannel): void {
  const { output, recipe, notes } = report;
  if (!output || !recipe) return;
  logReport(report, log);

  const warnings = notes.filter(({ severity }) => severity === 'warning').map(({ message }) => message);
  if (warnings.length === 0) announce({ output, recipe });
  else void vscode.window.showWarningMessage(plainText(`Saved ${path.basename(output)}. ${warnings.join(' ')}`));
}
