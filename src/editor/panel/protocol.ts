import type { OptionTable, RawValues } from '../../core/options/option';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Answer, Progress } from '../../engine/service/messages';
import type { Settings } from '../../engine/service/requests';
import type { TrainingPanelRequests } from '../training/protocol';

/** What passes between a page and the editor, beside the engine's `ViewRequests`, which the editor hands on. */

/** What is remembered for each file. */
export interface PanelSettings extends Settings {
  /** The recipe's `cv`. */
  cv?: RawValues;
  /** What the Compare tab sets against `options`. */
  compared?: LabelOptions;
  /** The options last used with each other method. */
  byMethod?: Record<string, LabelOptions>;
}

/** What every page may ask. `page.ts` serves them. */
export interface PageRequests {
  /** The name of the page's file. */
  name(params: null): string;
  /** Gives up all that the engine is doing. */
  cancel(params: null): void;
  /** Asks where to put it. `png` is in base 64. */
  saveImage(params: { title: string; png: string }): void;
}

/** What the label panel may ask. `handlers.ts` serves them. */
export interface PanelRequests extends TrainingPanelRequests {
  start(params: null): { settings: PanelSettings; readingOptions: OptionTable };
  remember(params: PanelSettings): void;
  saveLabels(params: PanelSettings & { elsewhere?: boolean }): void;
  showLine(params: { line: number }): void;
  /** The first bar of the symbol that the user picks. */
  pickSymbol(params: Pick<Settings, 'reading'>): number | null;
}

/** `reload`: the file, or the settings that the editor holds for it, have changed. */
export type PageMessage = Answer | { progress: Progress } | { reload: true };

/** What VS Code keeps of a page over a restart. */
export interface PageState {
  /** The path of its file. */
  source: string;
  [view: string]: unknown;
}
