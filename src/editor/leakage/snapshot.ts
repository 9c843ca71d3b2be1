import path from 'node:path';
import * as vscode from 'vscode';
import type { Source } from '../../leakage/checker';
import { type FileKind, isConfig, kindOf, MAX_CONFIG_LENGTH } from '../../leakage/files/file-kind';
import type { Place } from '../../leakage/finding';

/** Others, such as `git`, show old versions that cannot be fixed. */
const SCHEMES = new Set(['file', 'untitled']);
const KINDS: Partial<Record<string, FileKind>> = {
  python: 'python',
  json: 'json',
  jsonc: 'json',
  yaml: 'yaml',
  toml: 'toml',
};

/** An open file or notebook at one moment. */
export interface Snapshot {
  source: Source;
  /** Equal for two snapshots of the same text. */
  version: string;
  /** The document of each cell, by the cell's index; null in a file. */
  uris: Map<number | null, vscode.Uri>;
}

/** What is checked as a whole: a cell's notebook, or else the document itself. */
export function subjectOf(document: vscode.TextDocument): vscode.Uri {
  if (document.uri.scheme !== 'vscode-notebook-cell') return document.uri;
  const holdsIt = (notebook: vscode.NotebookDocument) => notebook.getCells().some((cell) => cell.document === document);
  return vscode.workspace.notebookDocuments.find(holdsIt)?.uri ?? document.uri;
}

/** Undefined if `uri` is not open, or is nothing that we check. */
export function snapshotOf(uri: vscode.Uri): Snapshot | undefined {
  if (!SCHEMES.has(uri.scheme)) return undefined;
  const isIt = (each: { uri: vscode.Uri }) => each.uri.toString() === uri.toString();
  const notebook = vscode.workspace.notebookDocuments.find(isIt);
  if (notebook) {
    // An interactive window is a log of runs, and no program.
    const cells = notebook.notebookType === 'interactive' ? [] : notebook.getCells();
    return take(
      uri,
      'notebook',
      cells.filter(({ document }) => document.languageId === 'python'),
    );
  }
  const document = vscode.workspace.textDocuments.find(isIt);
  const kind = document && kindOfDocument(document);
  return kind && take(uri, kind, [{ index: null, document }]);
}

function take(
  uri: vscode.Uri,
  kind: FileKind,
  cells: { index: number | null; document: vscode.TextDocument }[],
): Snapshot {
  // An untitled document finds its imports in the workspace.
  const file = path.resolve(vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? '', uri.fsPath);
  return {
    source: { file, kind, cells: cells.map(({ index, document }) => ({ index, text: document.getText() })) },
    version: cells.map(({ index, document }) => `${index} ${document.uri.fragment} ${document.version}`).join(),
    uris: new Map(cells.map(({ index, document }) => [index, document.uri])),
  };
}

function kindOfDocument(document: vscode.TextDocument): FileKind | undefined {
  const byName = kindOf(document.uri.path);
  if (byName === 'notebook') return undefined;
  const kind = KINDS[document.languageId] ?? byName;
  const length = () => document.offsetAt(new vscode.Position(document.lineCount, 0));
  return isConfig(kind) && length() > MAX_CONFIG_LENGTH ? undefined : kind;
}

export function unsavedTexts(): Map<string, string> {
  const edited = vscode.workspace.textDocuments.filter(
    (document) => document.isDirty && document.uri.scheme === 'file' && kindOfDocument(document),
  );
  return new Map(edited.map((document) => [document.uri.fsPath, document.getText()]));
}

export function locationOf({ file, cell, start, end }: Place, snapshot: Snapshot | undefined): vscode.Location {
  const open = file === snapshot?.source.file ? snapshot.uris.get(cell) : undefined;
  // The cells of a closed notebook have no address.
  const range =
    open || cell === null
      ? new vscode.Range(start.line, start.column, end.line, end.column)
      : new vscode.Range(0, 0, 0, 0);
  return new vscode.Location(open ?? vscode.Uri.file(file), range);
}
