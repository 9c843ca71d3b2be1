import { EventEmitter, once } from 'node:events';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Crew, shared, type Task } from '../../core/crew';
import { unpackError } from './errors';
import { NEXT, type Order, type Shift, workShift } from './shift';

/** Beyond this, memory and not arithmetic sets the pace. */
const MOST_THREADS = 8;
/** A helper takes some 40 ms to start, in which a small job is done. */
const CHUNKS_WORTH_A_START = 16;

/** Told after each chunk that the calling thread does. If it throws, the job stops and fails with that error. */
export type Watcher = (task: string, share: number) => void;

/** The calling thread and a helper on each other core. Helpers start with the first large job and never hold up an exit. */
export class ThreadCrew implements Crew {
  watcher: Watcher | undefined;
  private helpers: Worker[] | undefined;
  private readonly reports = new EventEmitter();
  private orders = 0;

  constructor(
    private readonly threads = Math.min(availableParallelism(), MOST_THREADS),
    private readonly script = path.join(import.meta.dirname, 'helper.js'),
  ) {
    // A helper that dies between jobs is simply gone.
    this.reports.on('error', () => {});
  }

  /** Starts the helpers now, for a caller who knows that a large job is coming. */
  start(): void {
    this.helpers ??= Array.from({ length: this.threads - 1 }, () => {
      const helper = new Worker(this.script, { execArgv: [] });
      helper.on('message', (shift: Shift) => this.reports.emit('shift', shift));
      helper.on('error', (error) => this.reports.emit('error', error));
      helper.unref();
      return helper;
    });
  }

  async map<Input, Output>(task: Task<Input, Output>, input: Input, chunks: number): Promise<Output[]> {
    if (chunks >= CHUNKS_WORTH_A_START) this.start();
    const order: Order = { id: this.orders++, task: task.name, input, chunks, board: shared(Int32Array, 2) };
    if (chunks > 1) for (const helper of this.helpers ?? []) helper.postMessage(order);
    const shifts = [workShift(task, order, (chunk) => this.watcher?.(task.name, (chunk + 1) / chunks))];

    // Closes the job. Only helpers that took a chunk are waited for, not one that is still starting.
    const taken = Math.min(Atomics.exchange(order.board, NEXT, chunks), chunks);
    await this.collect(order, shifts, taken);

    const failures = shifts.flatMap(({ failure }) => failure ?? []).sort((a, b) => a.chunk - b.chunk);
    if (failures.length > 0) throw unpackError(failures[0].error);
    const outputs = new Array<Output>(chunks);
    for (const shift of shifts) for (const [chunk, output] of shift.outputs) outputs[chunk] = output as Output;
    return outputs;
  }

  private async collect(order: Order, shifts: Shift[], taken: number): Promise<void> {
    const reported = () => shifts.reduce((sum, { outputs, failure }) => sum + outputs.length + (failure ? 1 : 0), 0);
    const keep = (shift: Shift) => void (shift.id === order.id && shifts.push(shift));
    if (reported() === taken) return;
    this.reports.on('shift', keep);
    for (const helper of this.helpers ?? []) helper.ref();
    try {
      while (reported() < taken) await once(this.reports, 'shift');
    } finally {
      this.reports.off('shift', keep);
      if (this.reports.listenerCount('shift') === 0) for (const helper of this.helpers ?? []) helper.unref();
    }
  }
}
