import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { shared } from '../core/crew';
import { InputError } from '../core/input-error';
import { Ascii } from './cells/ascii';
import { LIMITS, megabytes } from './limits';
import type { Source } from './price-file';

/** Line ends after the last byte, so that scanners need no test for the end and may read in whole words. */
const PADDING = 32;
/** So much may come of a gzip file however small it is. */
const ANY_RATIO_BYTES = 2 ** 26;

/** Shared memory for `length` bytes of a file. */
function paddedBytes(length: number): Uint8Array {
  return shared(Uint8Array, length + PADDING)
    .fill(Ascii.lineFeed, length)
    .subarray(0, length);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = paddedBytes(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** The bytes and their padding. */
export function withPadding(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length + PADDING);
}

/** The file as it is stored. */
export function loadBytes({ path, bytes }: Source): Uint8Array {
  const checkSize = (size: number) => {
    if (size <= LIMITS.fileBytes) return;
    throw new InputError(`${path}: the file has ${megabytes(size)}; the limit is ${megabytes(LIMITS.fileBytes)}.`);
  };
  if (bytes) {
    checkSize(bytes.length);
    return joinBytes([bytes]);
  }
  const fd = openSync(path, 'r');
  try {
    const stats = fstatSync(fd);
    if (stats.isCharacterDevice()) throw new InputError(`${path}: this is a device, not a file.`);
    if (!stats.isFile()) return loadBytes({ path, bytes: readFileSync(fd) });
    checkSize(stats.size);
    const stored = paddedBytes(stats.size);
    for (let at = 0; at < stored.length;) {
      const read = readSync(fd, stored, at, stored.length - at, at);
      if (read === 0) throw new InputError(`${path}: the file changed while it was being read.`);
      at += read;
    }
    return stored;
  } finally {
    closeSync(fd);
  }
}

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

/** Unpacks gzip, and leaves other bytes as they are. */
export async function unpack(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  if (!startsWith(bytes, '\x1f\x8b')) return bytes;
  const { createGunzip } = await import('node:zlib');
  const gunzip = createGunzip({ chunkSize: 2 ** 20 });
  const parts: Uint8Array[] = [];
  let [size, limit] = [0, 0];
  try {
    for await (const part of gunzip.end(bytes) as AsyncIterable<Uint8Array>) {
      // By what has been read so far, so that a bomb is stopped early however large it is.
      limit = Math.min(LIMITS.unpackedBytes, Math.max(ANY_RATIO_BYTES, gunzip.bytesWritten * LIMITS.packingRatio));
      if ((size += part.length) > limit) break;
      parts.push(part);
    }
  } catch (error) {
    throw new InputError(`${name}: the gzip file is damaged (${(error as Error).message}).`);
  }
  if (size <= limit) return joinBytes(parts);
  const most = limit === LIMITS.unpackedBytes ? megabytes(limit) : `${LIMITS.packingRatio} times its size`;
  throw new InputError(`${name}: it unpacks to more than the limit of ${most}.`);
}
