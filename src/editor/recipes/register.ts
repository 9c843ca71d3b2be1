import path from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/wording';
import { isRecipePath } from '../../data/recipe/recipe';
import type { JobReport } from '../../engine/jobs';
import { plainText } from '../panel/plain-text';
import { announce, askingToReplace } from '../panel/save-labels';
import { sourceOf } from '../panel/snapshot';
import { withEngine } from '../panel/with-engine';

export function registerRecipes(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('quantlabel.runRecipe', async (clicked?: unknown) => {
      try {
        const uri = clicked instanceof vscode.Uri ? clicked : vscode.window.activeTextEditor?.document.uri;
        if (uri?.scheme !== 'file' || !isRecipePath(uri.path)) {
          throw new InputError('Open a recipe first: a file on disk whose name ends in .labels.json.');
        }
        const report = await runRecipe(uri);
        if (report) show(report, log);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        log.error(error.message);
        void vscode.window.showErrorMessage(plainText(error.message));
      }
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

function show({ output, recipe, summary, notes }: JobReport, log: vscode.LogOutputChannel): void {
  if (!output || !recipe) return;
  log.info(`Saved ${output}: ${counted(summary.labelled, 'label')}.`);
  for (const { severity, message } of notes) log[severity === 'warning' ? 'warn' : 'info'](`  ${message}`);

  const warnings = notes.filter(({ severity }) => severity === 'warning').map(({ message }) => message);
  if (warnings.length === 0) announce({ output, recipe });
  else void vscode.window.showWarningMessage(plainText(`Saved ${path.basename(output)}. ${warnings.join(' ')}`));
}
