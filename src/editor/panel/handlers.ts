import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import { READING_OPTIONS } from '../../data/reading-options';
import type { Handlers } from '../../engine/service/messages';
import { plainText } from '../common/plain-text';
import { announce } from '../common/saving';
import { handOffFromPanel } from '../training/hand-off';
import type { LabelPanel } from './label-panel';
import type { PanelRequests } from './protocol';
import { saveLabels } from './save-labels';

export const HANDLERS: Handlers<PanelRequests, LabelPanel> = {
  start: (_, { settings }) => ({ settings, readingOptions: READING_OPTIONS }),
  remember: (settings, panel) => void (panel.settings = settings),
  saveLabels: async (params, panel) => announce(await saveLabels(panel, params, params.elsewhere)),
  handOff: ({ what, settings, extra }, panel) => handOffFromPanel(what, panel, settings, extra),

  async showLine({ line }, { page }) {
    // Unlike `showTextDocument`, this also opens files that are too large to be handed to extensions.
    await vscode.commands.executeCommand('vscode.open', page.source, {
      viewColumn: vscode.ViewColumn.Beside,
      selection: new vscode.Range(line - 1, 0, line, 0),
    } satisfies vscode.TextDocumentShowOptions);
  },

  async pickSymbol(params, { page }) {
    const items = (await page.ask('symbols', params)).map(({ symbol, from, to }) => ({
      label: plainText(symbol ?? ''),
      description: counted(to - from, 'bar'),
      from,
    }));
    return (await vscode.window.showQuickPick(items, { placeHolder: 'Show which symbol?' }))?.from ?? null;
  },
};
