import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { shared } from '../../core/crew';
import type { Source } from '../../data/price-file';
import { unpackError } from '../threads/errors';
import type { EngineRequests } from './handlers';
import type { Cancelled, ParamsOf, Progress, Question, ReplyOf } from './messages';
import type { WorkerData, WorkerMessage } from './worker';

/** How long a cancelled request gets to clear up after itself before its worker is ended. */
const GRACE_MS = 3000;
const CANCELLED: Cancelled = 'Cancelled';

export interface AskOptions {
  /** A newer request in the same lane supersedes this one, running or not. */
  lane?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Pending extends AskOptions {
  question: Question;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

/** A worker that serves requests one at a time, in order. It starts with the first, and again after it has died. */
export class Engine {
  private readonly unwanted = shared(Int32Array, 1);
  private worker?: Worker;
  private running?: Pending;
  private waiting: Pending[] = [];
  private asked = 0;
  private closed = false;

  constructor(
    private readonly source?: Source,
    private readonly script = path.join(import.meta.dirname, 'engine.js'),
  ) {}

  /** A request that is cancelled or superseded fails at once, with an error for which `isCancelled` holds. */
  ask<Name extends keyof EngineRequests>(
    name: Name,
    params: ParamsOf<EngineRequests[Name]>,
    options: AskOptions = {},
  ): Promise<ReplyOf<EngineRequests[Name]>> {
    if (this.closed || options.signal?.aborted) return Promise.reject(cancellation());
    if (options.lane !== undefined) this.cancel(({ lane }) => lane === options.lane);
    return new Promise((resolve, reject) => {
      const pending: Pending = { ...options, question: { id: ++this.asked, name, params }, resolve, reject };
      options.signal?.addEventListener('abort', () => this.cancel((each) => each === pending), { once: true });
      this.waiting.push(pending);
      this.next();
    });
  }

  cancel(which: (request: AskOptions) => boolean = () => true): void {
    for (const pending of this.waiting.filter(which)) pending.reject(cancellation());
    this.waiting = this.waiting.filter((pending) => !which(pending));
    if (!this.running || !which(this.running)) return;
    Atomics.store(this.unwanted, 0, this.running.question.id);
    this.running.reject(cancellation());
  }

  /** Cancels what is left, and frees the worker's memory. */
  close(): void {
    this.closed = true;
    this.cancel();
    setTimeout(() => void this.worker?.terminate(), GRACE_MS).unref();
    this.next();
  }

  private next(): void {
    if (this.running) return;
    if (this.closed) return void this.worker?.terminate();
    this.running = this.waiting.shift();
    if (this.running) (this.worker ??= this.start()).postMessage(this.running.question);
  }

  private start(): Worker {
    const workerData: WorkerData = { source: this.source, unwanted: this.unwanted };
    const worker = new Worker(this.script, { workerData, execArgv: [] });
    let cause = 'it ended without a word';
    worker.on('message', (message: WorkerMessage) => this.hear(message));
    worker.on('error', (error) => (cause = error.message));
    worker.on('exit', () => {
      const lost = [this.running, ...this.waiting];
      this.worker = this.running = undefined;
      this.waiting = [];
      for (const pending of lost) pending?.reject(new Error(`Quant Label's worker has stopped: ${cause}`));
    });
    return worker;
  }

  private hear(message: WorkerMessage): void {
    if ('progress' in message) return this.running?.onProgress?.(message.progress);
    if ('error' in message) this.running?.reject(unpackError(message.error));
    else this.running?.resolve(message.reply);
    this.running = undefined;
    this.next();
  }
}

export function isCancelled(error: unknown): boolean {
  return error instanceof Error && error.name === CANCELLED;
}

function cancellation(): Error {
  return Object.assign(new Error('Cancelled.'), { name: CANCELLED });
}
