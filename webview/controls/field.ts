import type { OptionValue } from '../../src/core/options/option';
import type { FileFacts } from '../../src/engine/views/facts';

/** Undefined leaves the option unset. */
export type Change = (value: OptionValue | undefined) => void;

/** The control of one option. */
export interface Field {
  /** What stands beside the option's title. */
  input: HTMLElement;
  /** What stands under both. */
  below?: HTMLElement;
  set(value: OptionValue | undefined): void;
}

/** What controls may know of the file, once it has been read. */
export interface Hints extends Partial<Pick<FileFacts, 'columnNames' | 'usualMove' | 'barSeconds'>> {
  /** What was settled from the file for options that are left unset. */
  found?: Readonly<Record<string, OptionValue | undefined>>;
  /** Names for the values of choices, where they are not to be shown as they are. */
  titles?: Readonly<Record<string, string>>;
}
