import { writeSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { shared } from '../../core/crew';
import type { Fingerprint } from '../fingerprint';

/** Lets threads write numbered pieces to one file, in order. */
export interface Turns {
  fd: number;
  /** The piece to be written next, or `FAILED`. */
  next: Int32Array;
  /** The size and the CRC-32 of what is written. Only the thread whose turn it is touches them. */
  written: Float64Array;
}

const FAILED = -1;
const FULL_PIPE_WAIT_MS = 1;

export function turnsAt(fd: number): Turns {
  return { fd, next: shared(Int32Array, 1), written: shared(Float64Array, 2) };
}

export function fingerprintOf({ written }: Turns): Fingerprint {
  return { bytes: written[0], crc32: written[1] };
}

/** Makes a piece, waits until those before it are written, and writes it. After a failure no piece waits. */
export function writeInTurn({ fd, next, written }: Turns, piece: number, make: () => Uint8Array): void {
  try {
    const bytes = make();
    for (let turn; (turn = Atomics.load(next, 0)) !== piece; Atomics.wait(next, 0, turn)) if (turn === FAILED) return;
    for (let at = 0; at < bytes.length;) {
      try {
        at += writeSync(fd, bytes, at);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
        Atomics.wait(next, 0, piece, FULL_PIPE_WAIT_MS);
      }
    }
    written[0] += bytes.length;
    written[1] = crc32(bytes, written[1]);
    Atomics.compareExchange(next, 0, piece, piece + 1);
  } catch (error) {
    Atomics.store(next, 0, FAILED);
    throw error;
  } finally {
    Atomics.notify(next, 0);
  }
}
