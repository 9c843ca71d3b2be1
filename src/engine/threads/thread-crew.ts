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

/** What helpers have reported for an order, and the error of one that died while it was open. */
interface Reports {
  shifts: Shift[];
  death?: Error;
}

/** The calling thread and a helper on each other core. Helpers start with the first large job and never hold up an exit. */
export class ThreadCrew implements Crew {
  watcher: Watcher | undefined;
  private helpers: Worker[] | undefined;
  private readonly bell = new EventEmitter();
  private readonly open = new Map<number, Reports>();
  private orders = 0;

  constructor(
    private readonly threads = Math.min(availableParallelism(), MOST_THREADS),
    private readonly script = path.join(import.meta.dirname, 'helper.js'),
  ) {}

  /** Starts the helpers now, for a caller who knows that a large job is coming. */
  start(): void {
    this.helpers ??= Array.from({ length: this.threads - 1 }, () => {
      const helper = new Worker(this.script, { execArgv: [] });
      helper.on('message', (shift: Shift) => {
        this.open.get(shift.id)?.shifts.push(shift);
        this.bell.emit('report');
      });
      helper.on('error', (error) => {
        for (const each of this.open.values()) each.death = error;
        this.bell.emit('report');
      });
      helper.unref();
      return helper;
    });
  }

  map<Input, Output>(task: Task<Input, Output>, input: Input, chunks: number): Promise<Output[]> {
    if (chunks >= CHUNKS_WORTH_A_START) this.start();
    const order = this.post(task, input, chunks, chunks > 1 ? this.helpers : []);
    return this.finish(task, order, (chunk) => this.watcher?.(task.name, (chunk + 1) / chunks));
  }

  begin<Input, Output>(task: Task<Input, Output>, input: Input, chunks: number): () => Promise<Output[]> {
    const order = this.post(task, input, chunks, this.helpers);
    let outputs: Promise<Output[]> | undefined;
    return () => (outputs ??= this.finish(task, order));
  }

  private post({ name }: { name: string }, input: unknown, chunks: number, helpers: Worker[] = []): Order {
    const order: Order = { id: this.orders++, task: name, input, chunks, board: shared(Int32Array, 2) };
    this.open.set(order.id, { shifts: [] });
    for (const helper of helpers) helper.postMessage(order);
    return order;
  }

  private async finish<Input, Output>(
    task: Task<Input, Output>,
    order: Order,
    afterChunk?: (chunk: number) => void,
  ): Promise<Output[]> {
    const open = this.open.get(order.id) as Reports;
    const { shifts } = open;
    shifts.push(workShift(task, order, afterChunk));

    // Closes the job. Only helpers that took a chunk are waited for, not one that is still starting.
    const taken = Math.min(Atomics.exchange(order.board, NEXT, order.chunks), order.chunks);
    const reported = () => shifts.reduce((sum, { outputs, failure }) => sum + outputs.length + (failure ? 1 : 0), 0);
    while (reported() < taken && !open.death) await this.nextReport();
    this.open.delete(order.id);
    if (reported() < taken) throw open.death as Error;

    const failures = shifts.flatMap(({ failure }) => failure ?? []).sort((a, b) => a.chunk - b.chunk);
    if (failures.length > 0) throw unpackError(failures[0].error);
    const outputs = new Array<Output>(order.chunks);
    for (const shift of shifts) for (const [chunk, output] of shift.outputs) outputs[chunk] = output as Output;
    return outputs;
  }

  private async nextReport(): Promise<void> {
    for (const helper of this.helpers ?? []) helper.ref();
    await once(this.bell, 'report');
    if (this.bell.listenerCount('report') === 0) for (const helper of this.helpers ?? []) helper.unref();
  }
}
