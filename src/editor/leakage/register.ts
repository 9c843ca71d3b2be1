import * as vscode from 'vscode';
import { CheckThread } from './check-thread';
import { checkWorkspace } from './check-workspace';
import { LiveChecks } from './live-checks';
import { registerQuickFixes } from './quick-fixes';
import { registerRulePage } from './rule-page';
import { SECTION } from './settings';
import { subjectOf } from './snapshot';

export function registerLeakage(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): void {
  const { workspace } = vscode;
  const thread = new CheckThread(context.asAbsolutePath('dist/leakage-worker.js'));
  const checks = new LiveChecks(thread, log);
  const touchDocument = (document: vscode.TextDocument) => {
    // Writing to the log must not wake the checker.
    if (document.uri.scheme !== 'output') checks.touch(subjectOf(document));
  };
  const touchNotebook = (notebook: vscode.NotebookDocument) => checks.touch(notebook.uri);
  let running: Promise<void> | undefined;

  context.subscriptions.push(
    checks,
    thread,
    registerQuickFixes(checks),
    registerRulePage(context.extensionUri),
    vscode.commands.registerCommand(
      'quantlabel.checkWorkspace',
      () => (running ??= checkWorkspace(thread, checks, log).finally(() => (running = undefined))),
    ),
    workspace.onDidOpenTextDocument(touchDocument),
    workspace.onDidCloseTextDocument(touchDocument),
    workspace.onDidChangeTextDocument(({ document }) => touchDocument(document)),
    workspace.onDidOpenNotebookDocument(touchNotebook),
    workspace.onDidCloseNotebookDocument(touchNotebook),
    workspace.onDidChangeNotebookDocument(({ notebook, contentChanges, cellChanges }) => {
      if (contentChanges.length > 0 || cellChanges.some(({ document }) => document)) touchNotebook(notebook);
    }),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SECTION) && checks.touchAll()),
    workspace.onDidChangeWorkspaceFolders(() => checks.touchAll()),
  );
  workspace.textDocuments.forEach(touchDocument);
  workspace.notebookDocuments.forEach(touchNotebook);
}
