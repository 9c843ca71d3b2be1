import { crc32 } from 'node:zlib';
import type { Task } from '../core/crew';

/** Enough to tell that a file has changed. */
export interface Fingerprint {
  bytes: number;
  crc32: number;
}

/** One chunk, for a helper to do while the calling thread has work that it cannot share. */
export const FINGERPRINT_TASK: Task<Uint8Array, Fingerprint> = {
  name: 'fingerprint',
  prepare: (bytes) => () => ({ bytes: bytes.length, crc32: crc32(bytes) }),
};
