import * as vscode from 'vscode';
import type { Method } from '../../core/methods/method';
import { withMethod } from '../../core/options/switch-method';
import type { PageSetup } from '../page/page';
import { Pages } from '../page/pages';
import { LabelPanel } from './label-panel';
import type { Memory } from './memory';
import { originOf } from './origin';

/** The open label panels. */
export class Panels extends Pages<LabelPanel> {
  constructor(
    private readonly memory: Memory,
    setup: Pick<PageSetup, 'extension' | 'log'>,
  ) {
    super('quantlabel.panel', (view, source) => new LabelPanel(view, source, memory, setup));
  }

  /** `file` holds prices, or is a recipe or a labelled file. */
  open(file: string, { method, column }: { method?: Method; column?: vscode.ViewColumn } = {}): void {
    const { source, settings, destination } = originOf(file);
    const uri = vscode.Uri.file(source);
    const given = { ...this.memory.settingsOf(uri.fsPath), ...settings };
    this.memory.remember(uri.fsPath, method ? { ...given, ...withMethod(given, method) } : given);

    const outdated = this.has(uri) && (settings ?? method);
    const panel = this.show(uri, column);
    panel.destination = destination;
    if (outdated) panel.page.reload();
  }
}
