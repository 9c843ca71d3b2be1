import * as vscode from 'vscode';
import { mayDescribeLabels } from '../../leakage/config/relevance';
import { isConfig } from '../../leakage/files/file-kind';
import type { CheckThread } from './check-thread';
import { diagnosticOf } from './diagnostic';
import { FileChanges, isTouched } from './file-changes';
import type { CheckReply } from './protocol';
import { settingsFor } from './settings';
import { locationOf, type Snapshot, snapshotOf, unsavedTexts } from './snapshot';

const PAUSE_MS = 150;
const NOTHING: CheckReply = { problems: [], reads: [] };

export interface Outcome extends CheckReply {
  uri: vscode.Uri;
  /** Absent for a file that was read from disk. */
  snapshot?: Snapshot;
}

/** Keeps the diagnostics true for what is open, and for closed files in which a workspace check found something. */
export class LiveChecks {
  readonly #diagnostics = vscode.languages.createDiagnosticCollection('quantlabel');
  readonly #files = new FileChanges((uri) => this.#noteChange(uri));
  // These three are keyed by a file's or notebook's URI.
  readonly #outcomes = new Map<string, Outcome>();
  readonly #due = new Map<string, vscode.Uri>();
  readonly #keptWhenClosed = new Set<string>();
  readonly #changedPaths = new Set<string>();
  #timer?: NodeJS.Timeout;
  #working = false;
  #disposed = false;

  constructor(
    private readonly thread: CheckThread,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Something was opened, edited or closed. It, and whatever reads it, is checked once typing pauses. */
  touch(uri: vscode.Uri): void {
    this.#due.set(uri.toString(), uri);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#noteChange(uri);
  }

  touchAll(): void {
    for (const { uri } of this.#outcomes.values()) this.touch(uri);
  }

  /** The outcome for the text as it stands now, so that a fix never edits by stale positions. */
  async current(uri: vscode.Uri): Promise<Outcome> {
    const known = this.#outcomes.get(uri.toString());
    return known && isCurrent(known) ? known : this.#refresh(uri);
  }

  /** Checks a file, open or not. What is found stays in the Problems view, and follows changes. */
  async checkAndKeep(uri: vscode.Uri): Promise<Outcome> {
    this.#keptWhenClosed.add(uri.toString());
    const outcome = await this.#refresh(uri);
    if (outcome.problems.length === 0) this.#release(uri.toString());
    return outcome;
  }

  /** Drops the closed files that are not among `uris`. */
  keepOnly(uris: vscode.Uri[]): void {
    const wanted = new Set(uris.map(String));
    for (const key of this.#keptWhenClosed) if (!wanted.has(key)) this.#release(key);
    this.#watchInputs();
  }

  dispose(): void {
    this.#disposed = true;
    clearTimeout(this.#timer);
    this.#due.clear();
    this.#changedPaths.clear();
    this.#files.dispose();
    this.#diagnostics.dispose();
  }

  #release(key: string): void {
    this.#keptWhenClosed.delete(key);
    if (!this.#outcomes.get(key)?.snapshot) this.#publish(key, undefined);
  }

  #noteChange(uri: vscode.Uri): void {
    this.#changedPaths.add(uri.fsPath);
    this.#timer ??= setTimeout(() => void this.#work(), PAUSE_MS);
  }

  async #work(): Promise<void> {
    this.#timer = undefined;
    if (this.#working) return;
    this.#working = true;
    // A change that comes during a check is weighed after it, when it is known what that check read.
    while (this.#timer === undefined && this.#collectDue() > 0) {
      const [[key, uri]] = this.#due;
      this.#due.delete(key);
      await this.#refresh(uri);
    }
    this.#working = false;
    this.#watchInputs();
  }

  #watchInputs(): void {
    if (!this.#disposed) this.#files.watchOnly([...this.#outcomes.values()].flatMap(inputsOf));
  }

  #collectDue(): number {
    for (const [key, outcome] of this.#changedPaths.size > 0 ? this.#outcomes : []) {
      if (inputsOf(outcome).some((file) => isTouched(file, this.#changedPaths))) this.#due.set(key, outcome.uri);
    }
    this.#changedPaths.clear();
    return this.#due.size;
  }

  async #refresh(uri: vscode.Uri): Promise<Outcome> {
    const snapshot = snapshotOf(uri);
    const wanted = snapshot !== undefined || this.#keptWhenClosed.has(uri.toString());
    const outcome = { uri, snapshot, ...(wanted ? await this.#check(uri, snapshot) : NOTHING) };
    // If the text has moved on, another check is already due.
    if (!this.#disposed && isCurrent(outcome)) this.#publish(uri.toString(), wanted ? outcome : undefined);
    return outcome;
  }

  async #check(uri: vscode.Uri, snapshot: Snapshot | undefined): Promise<CheckReply> {
    const source = snapshot?.source;
    if (source && isConfig(source.kind) && !mayDescribeLabels(source.cells[0].text)) return NOTHING;
    const folder = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(source?.file ?? uri.fsPath));
    try {
      return await this.thread.run('check', {
        source: source ?? uri.fsPath,
        roots: folder ? [folder.uri.fsPath] : [],
        settings: settingsFor(uri),
        unsaved: unsavedTexts(),
      });
    } catch (error) {
      if (!this.#disposed) this.log.error(`Could not check ${uri.fsPath} for leakage.`, error);
      return { ...NOTHING, refusal: 'The check failed.' };
    }
  }

  #publish(key: string, outcome: Outcome | undefined): void {
    const previous = this.#outcomes.get(key);
    if (outcome) this.#outcomes.set(key, outcome);
    else this.#outcomes.delete(key);

    const entries: [vscode.Uri, vscode.Diagnostic[] | undefined][] = [];
    for (const { place } of previous?.problems ?? [])
      entries.push([locationOf(place, previous?.snapshot).uri, undefined]);
    for (const problem of outcome?.problems ?? []) {
      entries.push([locationOf(problem.place, outcome?.snapshot).uri, [diagnosticOf(problem, outcome?.snapshot)]]);
    }
    if (entries.length > 0) this.#diagnostics.set(entries);
  }
}

function isCurrent({ uri, snapshot }: Outcome): boolean {
  return snapshotOf(uri)?.version === snapshot?.version;
}

/** The files on disk that an outcome depends on. */
function inputsOf({ uri, snapshot, reads }: Outcome): string[] {
  return snapshot ? reads : [uri.fsPath, ...reads];
}
