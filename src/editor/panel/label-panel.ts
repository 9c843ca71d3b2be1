import path from 'node:path';
import * as vscode from 'vscode';
import type { SaveOptions } from '../../engine/saving/save';
import { Page, type PageSetup } from '../page/page';
import { HANDLERS } from './handlers';
import type { Memory } from './memory';
import type { PanelSettings } from './protocol';

/** Where labels go instead of their default place, for as long as the method stays the same. */
export interface Destination extends Pick<SaveOptions, 'out' | 'onlyLabels'> {
  method: string;
}

/** The editor's side of the panel in which one file is labelled. */
export class LabelPanel {
  readonly page: Page;
  destination?: Destination;

  constructor(
    view: vscode.WebviewPanel,
    source: vscode.Uri,
    private readonly memory: Memory,
    setup: Pick<PageSetup, 'extension' | 'log'>,
  ) {
    const handlers = Object.entries(HANDLERS).map(
      ([name, handler]) => [name, (params: never) => handler(params, this)] as const,
    );
    view.title = `Labels: ${path.basename(source.fsPath)}`;
    this.page = new Page(view, source, { ...setup, script: 'panel', handlers: Object.fromEntries(handlers) });
    // The file is read and labelled while the page is still loading. The page asks again, and hears of any fault.
    this.page.ask('summary', this.settings).catch(() => {});
  }

  get settings(): PanelSettings {
    return this.memory.settingsOf(this.page.source.fsPath);
  }

  set settings(settings: PanelSettings) {
    this.memory.remember(this.page.source.fsPath, settings);
  }
}
