import { existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';

/** Reports changes on disk: all in the workspace, and outside it those beside the files asked for. */
export class FileChanges {
  /** By folder. The empty name stands for the workspace. */
  readonly #watchers = new Map<string, vscode.FileSystemWatcher>();

  constructor(private readonly onChange: (uri: vscode.Uri) => void) {}

  watchOnly(files: string[]): void {
    const folders = [...new Set(files.map((file) => path.dirname(file)))];
    const wanted = new Set(
      folders.map((folder) => (vscode.workspace.getWorkspaceFolder(vscode.Uri.file(folder)) ? '' : folder)),
    );
    for (const [folder, watcher] of this.#watchers) {
      if (wanted.has(folder)) continue;
      watcher.dispose();
      this.#watchers.delete(folder);
    }
    for (const folder of wanted) {
      if (this.#watchers.has(folder) || (folder && !existsSync(folder))) continue;
      const pattern = folder ? new vscode.RelativePattern(vscode.Uri.file(folder), '*') : '**/*';
      const watcher = vscode.workspace.createFileSystemWatcher(pattern);
      for (const listen of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) listen(this.onChange);
      this.#watchers.set(folder, watcher);
    }
  }

  dispose(): void {
    this.watchOnly([]);
  }
}

/** Whether `file` or a folder above it is in `changed`: a folder that is moved or deleted is reported alone. */
export function isTouched(file: string, changed: Set<string>): boolean {
  return changed.has(file) || (path.dirname(file) !== file && isTouched(path.dirname(file), changed));
}
