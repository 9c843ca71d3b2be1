import type { OptionTable } from '../../core/options/option';

/** What the score page may ask the editor. `register.ts` serves them. */
export interface ScorePageRequests {
  readingOptions(params: null): OptionTable;
  /** The path that the user picks. */
  pickFile(params: { question: string }): string | null;
}
