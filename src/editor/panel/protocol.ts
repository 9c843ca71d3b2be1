import type { OptionTable, RawValues } from '../../core/options/option';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Settings } from '../../engine/service/requests';
import type { TrainingPanelRequests } from '../training/protocol';

/** What is remembered for each file. */
export interface PanelSettings extends Settings {
  /** The recipe's `cv`. */
  cv?: RawValues;
  /** What the Compare tab sets against `options`. */
  compared?: LabelOptions;
  /** The options last used with each other method. */
  byMethod?: Record<string, LabelOptions>;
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
