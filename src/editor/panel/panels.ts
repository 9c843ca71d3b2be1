import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import type { Method } from '../../core/methods/method';
import { resolveOptions } from '../../core/options/label-options';
import { withMethod } from '../../core/options/switch-method';
import { isRecipePath, recipePathOf } from '../../data/recipe/recipe';
import { outputPathOf, readRecipe, recipeOf, sourcePathOf } from '../../data/recipe/recipe-file';
import { type Destination, LabelPanel, VIEW_TYPE } from './label-panel';
import type { Memory } from './memory';
import type { PageSetup } from './page';
import type { PageState, PanelSettings } from './protocol';

/** The open label panels: one for each file. */
export class Panels implements vscode.WebviewPanelSerializer<PageState | undefined> {
  private readonly bySource = new Map<string, LabelPanel>();

  constructor(
    private readonly memory: Memory,
    private readonly setup: Pick<PageSetup, 'extension' | 'log'>,
  ) {}

  get active(): LabelPanel | undefined {
    return [...this.bySource.values()].find(({ page }) => page.view.active);
  }

  /** `file` holds prices, or is a recipe or a labelled file, which open their source with their settings. */
  show(file: string, method?: Method): void {
    const { source, settings, destination } = originOf(file);
    const uri = vscode.Uri.file(source);
    const given = { ...this.memory.settingsOf(uri.fsPath), ...settings };
    this.memory.remember(uri.fsPath, method ? { ...given, ...withMethod(given, method) } : given);

    let panel = this.bySource.get(uri.fsPath);
    if (panel) {
      panel.page.view.reveal();
      if (settings ?? method) panel.page.reload();
    }
    panel ??= this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Active), uri);
    panel.destination = destination;
  }

  deserializeWebviewPanel(view: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    // A restored tab is revived only when it is shown, by which time its file may have a new panel.
    const newer = state && this.bySource.get(state.source);
    if (state && !newer) this.adopt(view, vscode.Uri.file(state.source));
    else view.dispose();
    newer?.page.view.reveal();
    return Promise.resolve();
  }

  private adopt(view: vscode.WebviewPanel, source: vscode.Uri): LabelPanel {
    const panel = new LabelPanel(view, source, this.memory, this.setup);
    this.bySource.set(source.fsPath, panel);
    view.onDidDispose(() => this.bySource.delete(source.fsPath));
    return panel;
  }
}

function originOf(file: string): { source: string; settings?: PanelSettings; destination?: Destination } {
  const recipeFile = isRecipePath(file) ? file : recipePathOf(file);
  const recipe = isRecipePath(file) ? readRecipe(file) : recipeOf(file);
  if (!recipe) return { source: file };
  const source = sourcePathOf(recipeFile, recipe);
  const options = resolveOptions(recipe.options);
  // A labelled file that has lost its source still holds the prices.
  if (file !== recipeFile && !existsSync(source)) return { source: file, settings: { reading: {}, options } };
  return {
    source,
    settings: { reading: recipe.reading ?? {}, options, cv: recipe.cv },
    destination: {
      method: options.method,
      out: outputPathOf(recipeFile, recipe),
      onlyLabels: recipe.output?.onlyLabels,
    },
  };
}
