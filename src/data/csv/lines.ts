import type { Task } from '../../core/crew';
import { Ascii } from '../cells/ascii';

/** The number of line ends in `from..to`: LF, CRLF or a bare CR. */
export function countLines(bytes: Uint8Array, from: number, to: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const hasReturns = Buffer.from(bytes.buffer, bytes.byteOffset + from, to - from).includes(Ascii.carriageReturn);
  let lines = 0;
  let at = from;
  for (; at + Block.bytes < to; at += Block.bytes) {
    lines += countFeeds(view, at);
    if (hasReturns) lines += countBareReturns(view, at);
  }
  for (; at < to; at++) if (endsLine(bytes, at)) lines++;
  return lines;
}

/** Blocks are counted a word at a time and without a branch: each byte of a sum counts the matches at its place. */
const enum Block {
  /** Below 256, so that the sums fit. */
  bytes = 248,
  low = 0x7f7f7f7f,
  ones = 0x01010101,
  feeds = 0x0a0a0a0a,
  returns = 0x0d0d0d0d,
}

function countFeeds(view: DataView, from: number): number {
  let sums = 0;
  for (let at = from; at < from + Block.bytes; at += 8) {
    const first = view.getInt32(at, true) ^ Block.feeds;
    const second = view.getInt32(at + 4, true) ^ Block.feeds;
    sums = (sums + ((~(((first & Block.low) + Block.low) | first) >> 7) & Block.ones)) | 0;
    sums = (sums + ((~(((second & Block.low) + Block.low) | second) >> 7) & Block.ones)) | 0;
  }
  return Math.imul(sums, Block.ones) >>> 24;
}

function countBareReturns(view: DataView, from: number): number {
  let sums = 0;
  for (let at = from; at < from + Block.bytes; at += 4) {
    const here = view.getInt32(at, true) ^ Block.returns;
    const next = view.getInt32(at + 1, true) ^ Block.feeds;
    const bare = ~(((here & Block.low) + Block.low) | here) & (((next & Block.low) + Block.low) | next);
    sums = (sums + ((bare >> 7) & Block.ones)) | 0;
  }
  return Math.imul(sums, Block.ones) >>> 24;
}

/** Counts the lines of each chunk `bounds[i]..bounds[i + 1]`. */
export const COUNT_TASK: Task<{ bytes: Uint8Array; bounds: number[] }, number> = {
  name: 'count-lines',
  prepare:
    ({ bytes, bounds }) =>
    (chunk) =>
      countLines(bytes, bounds[chunk], bounds[chunk + 1]),
};

function endsLine(bytes: Uint8Array, at: number): boolean {
  const byte = bytes[at];
  return byte === Ascii.lineFeed || (byte === Ascii.carriageReturn && bytes[at + 1] !== Ascii.lineFeed);
}

/** Where the line after the one at `at` starts. Looks no further than `to`. */
export function nextLine(bytes: Uint8Array, at: number, to: number): number {
  while (at < to && !endsLine(bytes, at)) at++;
  return Math.min(at + 1, to);
}
