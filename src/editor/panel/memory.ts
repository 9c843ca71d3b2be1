import type * as vscode from 'vscode';
import { InputError } from '../../core/input-error';
import { METHODS } from '../../core/methods';
import { resolveOptions, startingOptions } from '../../core/options/label-options';
import type { LabelOptions } from '../../core/options/shared-options';
import type { PanelSettings } from './protocol';

const MOST_FILES = 200;
/** Not at each stop of a slider. */
const STORE_AFTER_MS = 500;
const KEY = 'panelSettings';

/** The settings of the files that were labelled most recently, oldest first. */
export class Memory {
  private readonly files: Map<string, PanelSettings>;
  private timer?: NodeJS.Timeout;

  constructor(private readonly storage: vscode.Memento) {
    this.files = new Map(storage.get<[string, PanelSettings][]>(KEY, []).filter(([, { options }]) => isValid(options)));
  }

  settingsOf(file: string): PanelSettings {
    return this.files.get(file) ?? { reading: {}, options: startingOptions(METHODS[0]) };
  }

  get latest(): { file: string; options: LabelOptions } | undefined {
    const entry = [...this.files].at(-1);
    return entry && { file: entry[0], options: entry[1].options };
  }

  remember(file: string, settings: PanelSettings): void {
    this.files.delete(file);
    this.files.set(file, settings);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.storage.update(KEY, [...this.files].slice(-MOST_FILES));
    }, STORE_AFTER_MS);
  }
}

/** What another version stored may no longer be. */
function isValid(options: LabelOptions): boolean {
  try {
    resolveOptions(options);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
