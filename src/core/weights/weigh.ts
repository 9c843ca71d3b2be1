import type { Bars } from '../bars';
import type { Crew } from '../crew';
import type { Labels } from '../labels';
import type { LabelOptions } from '../options/shared-options';
import { classWeight, countClasses, total } from '../statistics';
import { overlapTask } from './overlap-task';

const CHUNK_BARS = 16_384;

/** Fills in uniqueness and weight. Both are 0 for a bar without a label. */
export async function weigh(labels: Labels, bars: Bars, options: LabelOptions, crew: Crew): Promise<void> {
  const { span, longestSpan, uniqueness, weight } = labels;
  // A chunk also reads a span's worth of bars on either side, so it must be long beside one.
  const chunkBars = Math.max(CHUNK_BARS, 4 * longestSpan);
  const share = (close: Float64Array | null, into: Float64Array) =>
    crew.map(overlapTask, { span, longestSpan, chunkBars, close, into }, Math.ceil(span.length / chunkBars));

  await share(null, uniqueness);
  if (weight === uniqueness) return;
  if (options.weight === 'return') {
    await share(bars.close, weight);
    scaleToMeanOne(labels);
  } else {
    weight.set(uniqueness);
  }
  if (options.timeDecay !== 1) decay(labels, bars.timeOrder, options.timeDecay);
  if (options.classWeights) balance(labels);
}

function scaleToMeanOne({ span, weight }: Labels): void {
  let labelled = 0;
  for (let bar = 0; bar < span.length; bar++) labelled += +(span[bar] > 0);
  const sum = total(weight);
  if (sum > 0) for (let bar = 0; bar < span.length; bar++) weight[bar] *= labelled / sum;
}

/** Linear in cumulative uniqueness and not in time, so that a crowded stretch does not age faster. */
function decay({ uniqueness, weight }: Labels, timeOrder: Int32Array | null, oldest: number): void {
  const slope = (oldest >= 0 ? 1 - oldest : 1 / (1 + oldest)) / (total(uniqueness) || 1);
  let newer = 0;
  for (let index = weight.length - 1; index >= 0; index--) {
    const bar = timeOrder === null ? index : timeOrder[index];
    weight[bar] *= Math.max(0, 1 - slope * newer);
    newer += uniqueness[bar];
  }
}

function balance(labels: Labels): void {
  const { span, label, weight, classes } = labels;
  const counts = countClasses(labels);
  classes.forEach(({ value }, index) => {
    const factor = classWeight(counts[index], counts);
    for (let bar = 0; bar < span.length; bar++) if (span[bar] > 0 && label[bar] === value) weight[bar] *= factor;
  });
}
