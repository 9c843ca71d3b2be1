import { InputError } from '../../src/core/input-error';
import type { PageMessage, PageRequests, PageState } from '../../src/editor/page/protocol';
import type { PanelRequests } from '../../src/editor/panel/protocol';
import type { ScorePageRequests } from '../../src/editor/scoring/protocol';
import type { Cancelled, ParamsOf, Progress, Question, ReplyOf } from '../../src/engine/service/messages';
import type { ViewRequests } from '../../src/engine/service/requests';
import { paced } from './paced';

/** The page's line to the editor, and through it to the engine. */

type Requests = PageRequests & PanelRequests & ScorePageRequests & ViewRequests;

const CANCELLED: Cancelled = 'Cancelled';
const STORE_EVERY_MS = 200;

const vscode = acquireVsCodeApi<PageState>();
const waiting = new Map<number, { resolve(reply: unknown): void; reject(error: Error): void }>();
// Answers to the page that was here before the tab was hidden may still arrive.
let asked = Date.now() * 1000;
const state: PageState = { ...vscode.getState(), source: decodeURIComponent(document.body.dataset.source ?? '') };
// Not at each frame of a drag.
const storeState = paced(() => new Promise((rested) => setTimeout(rested, STORE_EVERY_MS, vscode.setState(state))));
const outbox: Question[] = [];

storeState();

/** What the editor says unasked. */
export const listeners: { progress?: (progress: Progress) => void; reload?: () => void } = {};

window.addEventListener('message', ({ data }: MessageEvent<PageMessage>) => {
  if ('progress' in data) return listeners.progress?.(data.progress);
  if ('reload' in data) return listeners.reload?.();
  const caller = waiting.get(data.id);
  waiting.delete(data.id);
  if (!('error' in data)) return caller?.resolve(data.reply);
  const { name, message, option, choices } = data.error;
  caller?.reject(
    name === 'InputError' ? new InputError(message, option, choices) : Object.assign(new Error(message), { name }),
  );
});

/** A request to the engine supersedes the last of its name, which then fails with an error for which `isCancelled` holds. */
export function ask<Name extends keyof Requests>(
  name: Name,
  params: ParamsOf<Requests[Name]>,
): Promise<ReplyOf<Requests[Name]>> {
  return new Promise((resolve, reject) => {
    const question: Question = { id: ++asked, name, params };
    waiting.set(question.id, { resolve, reject });
    // The questions of one moment travel together, since each message is handed through several processes.
    if (outbox.push(question) === 1) queueMicrotask(() => vscode.postMessage(outbox.splice(0)));
  });
}

export function isCancelled(error: unknown): boolean {
  return error instanceof Error && error.name === CANCELLED;
}

/** A value that outlasts the hiding of the tab and a reload of the window. It must survive JSON. */
export function kept<Value>(key: string, initial: Value): { value: Value } {
  return {
    get value() {
      return key in state ? (state[key] as Value) : initial;
    },
    set value(value) {
      state[key] = value;
      storeState();
    },
  };
}
