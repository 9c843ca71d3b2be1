import path from 'node:path';
import * as vscode from 'vscode';
import { READING_OPTIONS } from '../../data/reading-options';
import type { Handlers } from '../../engine/service/messages';
import { Page } from '../panel/page';
import type { PageState } from '../panel/protocol';
import { fileFor, registerCommand } from '../training/file-command';
import type { ScorePageRequests } from './protocol';

const VIEW_TYPE = 'quantlabel.score';

const HANDLERS: Handlers<ScorePageRequests, Page> = {
  readingOptions: () => READING_OPTIONS,
  async pickFile({ question }, { source }) {
    const picked = await vscode.window.showOpenDialog({
      title: question,
      defaultUri: vscode.Uri.joinPath(source, '..'),
    });
    return picked?.[0].fsPath ?? null;
  },
};

/** Score Predictions, with one page for each file. */
export function registerScoring(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): void {
  const views = new Map<string, vscode.WebviewPanel>();
  const adopt = (view: vscode.WebviewPanel, source: vscode.Uri) => {
    view.title = `Score: ${path.basename(source.fsPath)}`;
    new Page(view, source, { extension: context.extensionUri, log, script: 'score', handlers: HANDLERS });
    views.set(source.fsPath, view);
    view.onDidDispose(() => views.delete(source.fsPath));
  };

  context.subscriptions.push(
    registerCommand('quantlabel.scorePredictions', async (clicked) => {
      const source = await fileFor(clicked, 'Score which file of predictions?');
      const shown = source && views.get(source.fsPath);
      if (shown) shown.reveal();
      else if (source) adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Active), source);
    }),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(view, state: PageState | undefined) {
        if (state && !views.has(state.source)) adopt(view, vscode.Uri.file(state.source));
        else view.dispose();
        return Promise.resolve();
      },
    }),
  );
}
