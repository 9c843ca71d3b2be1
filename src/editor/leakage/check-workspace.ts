import * as vscode from 'vscode';
import type { Problem } from '../../leakage/catalogue';
import { tally } from '../../leakage/tally';
import type { CheckThread } from './check-thread';
import type { LiveChecks } from './live-checks';

export async function checkWorkspace(
  thread: CheckThread,
  checks: LiveChecks,
  log: vscode.LogOutputChannel,
): Promise<void> {
  const folders = vscode.workspace.workspaceFolders?.filter(({ uri }) => uri.scheme === 'file') ?? [];
  if (folders.length === 0) {
    void vscode.window.showInformationMessage(
      'Open a folder to check it for leakage. Open files are checked as you type.',
    );
    return;
  }

  const problems: Problem[] = [];
  const failures: string[] = [];
  let checked = 0;
  const options = { location: vscode.ProgressLocation.Notification, title: 'Checking for leakage', cancellable: true };
  const cancelled = await vscode.window.withProgress(options, async (progress, token) => {
    progress.report({ message: 'finding files' });
    const found = await Promise.all(folders.map(({ uri }) => thread.run('find', uri.fsPath)));
    failures.push(...found.flatMap((each) => each.failures));
    const uris = [...new Set(found.flatMap(({ files }) => files))].map((file) => vscode.Uri.file(file));
    for (const uri of uris) {
      if (token.isCancellationRequested) break;
      progress.report({ message: vscode.workspace.asRelativePath(uri), increment: 100 / uris.length });
      const outcome = await checks.checkAndKeep(uri);
      problems.push(...outcome.problems);
      if (outcome.refusal) failures.push(`${uri.fsPath}: ${outcome.refusal}`);
      else checked++;
    }
    checks.keepOnly(uris);
    return token.isCancellationRequested;
  });

  for (const failure of failures) log.warn(failure);
  if (problems.length > 0) await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  const summary = `${cancelled ? 'Cancelled. ' : ''}${tally(problems, checked, failures.length)}.`;
  void vscode.window.showInformationMessage(summary, ...(failures.length > 0 ? ['Show Why'] : [])).then((choice) => {
    if (choice) log.show();
  });
}
