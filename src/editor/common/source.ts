import { stat } from 'node:fs/promises';
import path from 'node:path';
import * as vscode from 'vscode';
import type { Source } from '../../data/price-file';

const SETTLE_MS = 300;

/** The file as it stands: with its unsaved edits, if it has any. */
export function sourceOf(uri: vscode.Uri): Source {
  const edited = editedDocument(uri);
  return { path: uri.fsPath, bytes: edited && Buffer.from(edited.getText()) };
}

/** Differs whenever `sourceOf` would give other content. */
export async function versionOf(uri: vscode.Uri): Promise<string> {
  const edited = editedDocument(uri);
  if (edited) return `edit ${edited.version}`;
  const found = await stat(uri.fsPath).catch(() => undefined);
  return found ? [found.ino, found.size, found.mtimeMs, found.ctimeMs].join() : 'unreadable';
}

/** Calls back once a burst of changes, on disk or in an editor, is over. It may also call when nothing has changed. */
export function watchSource(uri: vscode.Uri, changed: () => void): vscode.Disposable {
  let timer: NodeJS.Timeout | undefined;
  const touch = (touched: vscode.Uri) => {
    if (touched.toString() !== uri.toString()) return;
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS);
  };
  // The file's own name would be read as a glob.
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(path.dirname(uri.fsPath), '*'));
  return vscode.Disposable.from(
    watcher,
    watcher.onDidChange(touch),
    watcher.onDidCreate(touch),
    watcher.onDidDelete(touch),
    vscode.workspace.onDidChangeTextDocument(({ document }) => touch(document.uri)),
    vscode.workspace.onDidCloseTextDocument((document) => touch(document.uri)),
    { dispose: () => clearTimeout(timer) },
  );
}

function editedDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((each) => each.isDirty && each.uri.toString() === uri.toString());
}
