import path from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { splitExtension } from '../../data/file-names';
import { Engine, isCancelled } from '../../engine/service/engine';
import type { EngineRequests } from '../../engine/service/handlers';
import type { Handlers, ParamsOf, Question, ReplyOf } from '../../engine/service/messages';
import { packError } from '../../engine/threads/errors';
import { sourceOf, versionOf, watchSource } from '../common/source';
import { pageHtml } from './html';
import type { PageMessage, PageRequests } from './protocol';

export interface PageSetup {
  extension: vscode.Uri;
  log: vscode.LogOutputChannel;
  /** The name of its bundle in `dist`. */
  script: string;
  /** The page's own requests. Any other goes to the engine, where it supersedes the last of its name. */
  handlers?: Record<string, (params: never, page: Page) => unknown>;
}

const HANDLERS: Handlers<PageRequests, Page> = {
  name: (_, page) => path.basename(page.source.fsPath),
  cancel: (_, page) => page.cancel(),
  async saveImage({ title, png }, { source }) {
    const name = `${splitExtension(source.fsPath)[0]}.${title.toLowerCase().replace(/\W+/g, '-')}.png`;
    const target = await vscode.window.showSaveDialog({ defaultUri: vscode.Uri.file(name), filters: { PNG: ['png'] } });
    if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(png, 'base64'));
  },
};

/** A webview about one file, with an engine that holds that file. It follows the file's changes. */
export class Page {
  private engine: Engine;
  private version: Promise<string>;
  /** Work that must not be cut short when the file changes or the page closes. */
  private finishing: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    readonly view: vscode.WebviewPanel,
    readonly source: vscode.Uri,
    private readonly setup: PageSetup,
  ) {
    const { extension, script } = setup;
    this.version = versionOf(source);
    this.engine = new Engine(sourceOf(source));
    view.iconPath = vscode.Uri.joinPath(extension, 'media', 'icon.png');
    view.webview.options = {
      enableScripts: true,
      localResourceRoots: [vscode.Uri.joinPath(extension, 'dist')],
    };
    view.webview.html = pageHtml(view.webview, extension, script, source);
    const listeners = vscode.Disposable.from(
      view.webview.onDidReceiveMessage((questions: Question[]) => questions.map((each) => this.answer(each))),
      watchSource(source, () => void this.catchUp()),
      // Not every file system reports changes.
      view.onDidChangeViewState(() => view.active && this.catchUp()),
    );
    view.onDidDispose(() => {
      this.closed = true;
      listeners.dispose();
      this.retire(this.engine);
    });
  }

  /** Asks the engine, with progress shown on the page. */
  ask<Name extends keyof EngineRequests>(
    name: Name,
    params: ParamsOf<EngineRequests[Name]>,
    lane?: string,
  ): Promise<ReplyOf<EngineRequests[Name]>> {
    return this.engine.ask(name, params, { lane, onProgress: (progress) => this.post({ progress }) });
  }

  /** As `ask`, for a request that writes files: it sees the file as it is now, and outlives the page. */
  commit<Name extends keyof EngineRequests>(
    name: Name,
    params: ParamsOf<EngineRequests[Name]>,
  ): Promise<ReplyOf<EngineRequests[Name]>> {
    const reply = this.catchUp().then(() => this.ask(name, params));
    this.finishing = Promise.allSettled([this.finishing, reply]);
    return reply;
  }

  cancel(): void {
    this.engine.cancel();
  }

  reload(): void {
    this.post({ reload: true });
  }

  /** If the file has changed, a fresh engine takes over, which frees all that the old one held. */
  private async catchUp(): Promise<void> {
    const [before, now] = await Promise.all([this.version, (this.version = versionOf(this.source))]);
    if (before === now || this.closed) return;
    this.retire(this.engine);
    this.engine = new Engine(sourceOf(this.source));
    this.reload();
  }

  private retire(engine: Engine): void {
    engine.cancel(({ lane }) => lane !== undefined);
    void this.finishing.then(() => engine.close());
  }

  private async answer({ id, name, params }: Question): Promise<void> {
    const handler = this.setup.handlers?.[name] ?? HANDLERS[name as keyof PageRequests];
    const serve = handler as ((params: unknown, page: Page) => unknown) | undefined;
    try {
      const reply = serve ? serve(params, this) : this.ask(name as keyof EngineRequests, params as never, name);
      this.post({ id, reply: await reply });
    } catch (error) {
      if (!(error instanceof InputError) && !isCancelled(error)) this.setup.log.error(error as Error);
      this.post({ id, error: packError(error) });
    }
  }

  private post(message: PageMessage): void {
    if (!this.closed) void this.view.webview.postMessage(message);
  }
}
