import type { Task } from '../crew';
import { logReturn } from '../prices';
import { countConcurrency } from './concurrency';

export interface OverlapJob {
  span: Int32Array;
  longestSpan: number;
  chunkBars: number;
  /** With closes, a label gets the size of its share of the log returns. Without, its mean share: its uniqueness. */
  close: Float64Array | null;
  into: Float64Array;
}

/** Shares each bar among the labels that cover it. Sums start afresh in each chunk, which keeps them exact and in cache. */
export const overlapTask: Task<OverlapJob> = {
  name: 'overlap',
  prepare(job) {
    const reach = Math.min(job.chunkBars + job.longestSpan, job.span.length);
    const concurrency = new Int32Array(reach);
    const sums = new Float64Array(reach);
    return (chunk) => {
      const from = chunk * job.chunkBars;
      const covered = concurrency.subarray(0, Math.min(reach, job.span.length - from));
      sumShares(countConcurrency(job.span, job.longestSpan, from, covered), job.close, from, sums);
      takeShares(job, from, sums);
    };
  },
};

function sumShares(concurrency: Int32Array, close: Float64Array | null, from: number, sums: Float64Array): void {
  let sum = 0;
  for (let index = 1; index < concurrency.length; index++) {
    const labels = concurrency[index];
    if (labels > 0) sum += (close === null ? 1 : logReturn(close, from + index)) / labels;
    sums[index] = sum;
  }
}

function takeShares({ span, chunkBars, close, into }: OverlapJob, from: number, sums: Float64Array): void {
  const count = Math.min(chunkBars, span.length - from);
  for (let index = 0; index < count; index++) {
    const bars = span[from + index];
    const share = sums[index + bars] - sums[index];
    into[from + index] = close !== null || bars === 0 ? Math.abs(share) : share / bars;
  }
}
