import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Call, Tasks } from './protocol';

const TIME_LIMIT_MS = 60_000;

/** Runs tasks in a worker, one at a time. It starts when first needed, and again after it has died or hung. */
export class CheckThread {
  #worker?: Worker;
  #last: Promise<unknown> = Promise.resolve();
  #disposed = false;

  constructor(
    private readonly script: string,
    private readonly timeLimit = TIME_LIMIT_MS,
  ) {}

  run<Task extends keyof Tasks>(task: Task, input: Parameters<Tasks[Task]>[0]): ReturnType<Tasks[Task]> {
    const reply = this.#last.then(() => this.#send({ task, input }));
    this.#last = reply.catch(() => undefined);
    return reply as ReturnType<Tasks[Task]>;
  }

  dispose(): void {
    this.#disposed = true;
    void this.#worker?.terminate();
  }

  async #send(call: Call): Promise<unknown> {
    if (this.#disposed) throw new Error('The leakage checker has been shut down.');
    const worker = (this.#worker ??= this.#start());
    const waiting = new AbortController();
    const timer = setTimeout(() => void worker.terminate(), this.timeLimit);
    try {
      worker.postMessage(call);
      const [reply] = (await Promise.race([
        once(worker, 'message', waiting),
        once(worker, 'exit', waiting).then(() => Promise.reject(new Error('The check stopped or took too long.'))),
      ])) as unknown[];
      return reply;
    } finally {
      clearTimeout(timer);
      waiting.abort();
    }
  }

  #start(): Worker {
    const worker = new Worker(this.script);
    const forget = () => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }
}
