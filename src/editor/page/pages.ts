import * as vscode from 'vscode';
import type { PageState } from './protocol';

/** The open tabs of one kind of page: one for each file. They come back after a reload of the window. */
export class Pages<Content> implements vscode.Disposable {
  private readonly bySource = new Map<string, { view: vscode.WebviewPanel; content: Content }>();
  private readonly serializer: vscode.Disposable;

  constructor(
    private readonly viewType: string,
    private readonly fill: (view: vscode.WebviewPanel, source: vscode.Uri) => Content,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel: (view, state: PageState | undefined) => Promise.resolve(this.revive(view, state)),
    });
  }

  get active(): Content | undefined {
    return [...this.bySource.values()].find(({ view }) => view.active)?.content;
  }

  has(source: vscode.Uri): boolean {
    return this.bySource.has(source.fsPath);
  }

  /** Brings the file's page to the front, opening it if need be. */
  show(source: vscode.Uri, column = vscode.ViewColumn.Active): Content {
    const open = this.bySource.get(source.fsPath);
    open?.view.reveal();
    return open?.content ?? this.adopt(vscode.window.createWebviewPanel(this.viewType, '', column), source);
  }

  dispose(): void {
    this.serializer.dispose();
  }

  /** A restored tab is revived only when it is shown, by which time its file may have a newer page. */
  private revive(view: vscode.WebviewPanel, state?: PageState): void {
    const newer = state && this.bySource.get(state.source);
    if (state && !newer) this.adopt(view, vscode.Uri.file(state.source));
    else view.dispose();
    newer?.view.reveal();
  }

  private adopt(view: vscode.WebviewPanel, source: vscode.Uri): Content {
    const content = this.fill(view, source);
    this.bySource.set(source.fsPath, { view, content });
    view.onDidDispose(() => this.bySource.delete(source.fsPath));
    return content;
  }
}
