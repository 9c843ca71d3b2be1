import type { LabelClass } from '../../core/labels';
import { countConcurrency } from '../../core/weights/concurrency';
import { type Histogram, histogram } from './histogram';
import { periodsOf } from './periods';
import type { Subject } from './subject';

const PERIODS = 120;
const UNIQUENESS_BINS = 50;

export interface Overlap {
  groups: LabelClass[];
  /** How many labels of its own series cover a bar: the mean and the most in each period. */
  concurrency: { starts: number[]; mean: number[]; most: number[] };
  uniqueness: Histogram;
}

export function overlap({ file, labels, summary, groups, groupOf }: Subject): Overlap {
  const { timeOrder } = file.bars;
  const covering = countConcurrency(labels.span, summary.longestSpan, 0, new Int32Array(labels.span.length));
  const { starts, edges } = periodsOf(file, PERIODS);
  const mean: number[] = [];
  const most: number[] = [];
  for (let period = 0; period < starts.length; period++) {
    let sum = 0;
    let highest = 0;
    for (let place = edges[period]; place < edges[period + 1]; place++) {
      const count = covering[timeOrder ? timeOrder[place] : place];
      sum += count;
      if (count > highest) highest = count;
    }
    mean.push(sum / (edges[period + 1] - edges[period]));
    most.push(highest);
  }
  const bins = { start: 0, width: 1 / UNIQUENESS_BINS, count: UNIQUENESS_BINS };
  return {
    groups,
    concurrency: { starts, mean, most },
    uniqueness: histogram(labels.uniqueness, groupOf, groups.length, bins),
  };
}
