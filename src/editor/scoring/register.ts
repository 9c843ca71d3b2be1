import path from 'node:path';
import * as vscode from 'vscode';
import { READING_OPTIONS } from '../../data/reading-options';
import type { Handlers } from '../../engine/service/messages';
import { fileFor, registerCommand } from '../common/file-command';
import { Page } from '../page/page';
import { Pages } from '../page/pages';
import type { ScorePageRequests } from './protocol';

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
  const pages = new Pages('quantlabel.score', (view, source) => {
    view.title = `Score: ${path.basename(source.fsPath)}`;
    return new Page(view, source, { extension: context.extensionUri, log, script: 'score', handlers: HANDLERS });
  });

  context.subscriptions.push(
    pages,
    registerCommand('quantlabel.scorePredictions', async (clicked) => {
      const source = await fileFor(clicked, 'Score which file of predictions?');
      if (source) pages.show(source);
    }),
  );
}
