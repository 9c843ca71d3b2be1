import type { Bars } from '../bars';

/** The labels of all symbols, oldest first. Each occupies the closed span from its start to its end. */
export interface Timeline {
  bar: Int32Array;
  start: Float64Array;
  end: Float64Array;
  /** Every time at which some symbol has a bar, labelled or not. Gaps and embargoes are counted on it. */
  clock: Float64Array;
}

/** `ends` has the time at which each bar's label ends, or NaN for a bar without one. */
export function timelineOf({ time, timeOrder }: Bars, ends: Float64Array): Timeline {
  const bars = new Int32Array(time.length);
  const [start, end, clock] = [0, 1, 2].map(() => new Float64Array(time.length));
  let labels = 0;
  let ticks = 0;
  for (let index = 0; index < time.length; index++) {
    const bar = timeOrder === null ? index : timeOrder[index];
    if (ticks === 0 || time[bar] > clock[ticks - 1]) clock[ticks++] = time[bar];
    if (Number.isNaN(ends[bar])) continue;
    bars[labels] = bar;
    start[labels] = time[bar];
    end[labels++] = ends[bar];
  }
  return {
    bar: bars.subarray(0, labels),
    start: start.subarray(0, labels),
    end: end.subarray(0, labels),
    clock: clock.subarray(0, ticks),
  };
}

/** The `ends` of labels that cover `span` bars each. */
export function endTimes({ time }: Bars, span: Int32Array): Float64Array {
  const ends = new Float64Array(span.length);
  for (let bar = 0; bar < span.length; bar++) ends[bar] = span[bar] > 0 ? time[bar + span[bar]] : NaN;
  return ends;
}
