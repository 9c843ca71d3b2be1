import type { Answer, Progress } from '../../engine/service/messages';

/** What passes between a page and the editor, beside the engine's `ViewRequests`, which the editor hands on. */

/** What every page may ask. `page.ts` serves them. */
export interface PageRequests {
  /** The name of the page's file. */
  name(params: null): string;
  /** Gives up all that the engine is doing. */
  cancel(params: null): void;
  /** Asks where to put it. `png` is in base 64. */
  saveImage(params: { title: string; png: string }): void;
}

/** `reload`: the file, or the settings that the editor holds for it, have changed. */
export type PageMessage = Answer | { progress: Progress } | { reload: true };

/** What VS Code keeps of a page over a restart. */
export interface PageState {
  /** The path of its file. */
  source: string;
  [view: string]: unknown;
}
