import type { Task } from '../../core/crew';
import { packError, type PackedError } from './errors';

/** One job, as each thread gets it. */
export interface Order {
  id: number;
  task: string;
  input: unknown;
  chunks: number;
  /** Shared: at `NEXT` the next chunk to take, at `STOP` 1 once a thread has failed. */
  board: Int32Array;
}

/** What one thread did for an order. Every chunk that it took is in `outputs`, or is the one that failed. */
export interface Shift {
  id: number;
  outputs: [chunk: number, output: unknown][];
  failure?: { chunk: number; error: PackedError };
}

export const NEXT = 0;
const STOP = 1;

/** Takes chunks until none is left, so that a slow or late thread simply does fewer. */
export function workShift(task: Task<unknown, unknown>, order: Order, afterChunk?: (chunk: number) => void): Shift {
  const shift: Shift = { id: order.id, outputs: [] };
  let run: ((chunk: number) => unknown) | undefined;
  while (Atomics.load(order.board, STOP) === 0) {
    const chunk = Atomics.add(order.board, NEXT, 1);
    if (chunk >= order.chunks) break;
    try {
      run ??= task.prepare(order.input);
      const output = run(chunk);
      afterChunk?.(chunk);
      shift.outputs.push([chunk, output]);
    } catch (error) {
      Atomics.store(order.board, STOP, 1);
      shift.failure = { chunk, error: packError(error) };
    }
  }
  return shift;
}
