import type { RawValues } from '../../core/options/option';
import type { PanelSettings } from '../panel/protocol';

export type HandOff = 'python' | 'notebook' | 'folds' | 'bootstrap';

export interface TrainingPanelRequests {
  /** Saves the labels, and makes something of the saved file. `extra` are the options of the bootstrap. */
  handOff(params: { what: HandOff; settings: PanelSettings; extra?: RawValues }): void;
}
