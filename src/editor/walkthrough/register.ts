import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { resolveOptions } from '../../core/options/label-options';
import { defaultOutputPath } from '../../engine/saving/target';
import { withEngine } from '../common/with-engine';
import type { Panels } from '../panel/panels';

const PRICES = 'synthetic-daily.csv';
const SCRIPT = 'train.py';
const LEAKY_CALL = 'TimeSeriesSplit(';
/** A script that has just been opened takes a moment to get its warning. One that is fixed already never does. */
const LOOKS = 50;
const LOOK_EVERY_MS = 100;

export function registerWalkthrough(context: vscode.ExtensionContext, panels: Panels): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('quantlabel.labelSample', async () => {
      const prices = path.join(await copySample(context), PRICES);
      panels.open(prices, { column: besideWalkthrough() });
    }),
    vscode.commands.registerCommand('quantlabel.openSampleScript', () => showScript(context)),
    vscode.commands.registerCommand('quantlabel.fixSampleScript', async () => applyFix(await showScript(context))),
  );
}

/** Opens the script with the cursor on its leak. */
async function showScript(context: vscode.ExtensionContext): Promise<vscode.TextEditor> {
  const folder = await copySample(context);
  await ensureLabels(path.join(folder, PRICES));
  const document = await vscode.workspace.openTextDocument(path.join(folder, SCRIPT));
  const call = document.positionAt(document.getText().indexOf(LEAKY_CALL));
  return vscode.window.showTextDocument(document, {
    viewColumn: besideWalkthrough(),
    selection: new vscode.Range(call, call),
    preview: false,
  });
}

/** Not by the menu of fixes, which closes when the walkthrough takes the focus back. */
async function applyFix({ document, selection }: vscode.TextEditor): Promise<void> {
  for (let look = 0; look < LOOKS; look++, await sleep(LOOK_EVERY_MS)) {
    const actions = await vscode.commands.executeCommand<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      selection,
    );
    const edit = actions.find(({ title }) => title.includes('gap='))?.edit;
    if (edit) return void (await vscode.workspace.applyEdit(edit));
  }
}

/** Where to open something so that the walkthrough stays in sight. Its tab is one that has no input. */
function besideWalkthrough(): vscode.ViewColumn {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const group = [activeTabGroup, ...all].find(({ activeTab }) => !activeTab || activeTab.input);
  return group?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** The extension's own folder may be read-only, and the workspace is the user's. Their changes to the copy stay. */
async function copySample(context: vscode.ExtensionContext): Promise<string> {
  const original = context.asAbsolutePath(path.join('media', 'sample'));
  const folder = path.join(context.globalStorageUri.fsPath, 'sample');
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(original)) {
    const copy = path.join(folder, name);
    // Copying the file itself would copy its read-only mode too.
    if (!existsSync(copy)) await writeFile(copy, await readFile(path.join(original, name)));
  }
  return folder;
}

/** The script's warning rests on the recipe of the file that it reads, and the user may have skipped saving that. */
async function ensureLabels(source: string): Promise<void> {
  const options = resolveOptions({ method: 'triple-barrier' });
  if (existsSync(defaultOutputPath(source, options.method))) return;
  await withEngine('Labelling the sample', (engine) => engine.ask('job', { source, reading: {}, options }));
}
