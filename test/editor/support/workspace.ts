// For the suites that run inside the extension host.
import * as vscode from 'vscode';

/** The URI of a file in the temporary workspace, which starts with the samples. */
export const workspaceUri = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);

export async function writeFile(name, content) {
  await vscode.workspace.fs.writeFile(workspaceUri(name), Buffer.from(content));
  return workspaceUri(name);
}

export async function readFile(name) {
  return Buffer.from(await vscode.workspace.fs.readFile(workspaceUri(name))).toString();
}
