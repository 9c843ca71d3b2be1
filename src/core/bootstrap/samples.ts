import type { Bars } from '../bars';
import type { CvOptions } from '../folds/cv-options';
import { Splitter } from '../folds/splitter';
import { endTimes, timelineOf } from '../folds/timeline';
import { InputError } from '../input-error';
import { counted, formatCount } from '../wording';
import { type BootstrapOptions, MOST_DRAWS } from './bootstrap-options';
import { meanUniqueness } from './coverage';
import { ordinaryBootstrap, seededRandom, sequentialBootstrap } from './sequential-bootstrap';

export interface BootstrapReport {
  options: BootstrapOptions;
  /** How many there were to draw from. */
  labels: number;
  draws: number;
  /** The mean uniqueness within the first sample, and within an ordinary bootstrap of its size. */
  uniqueness: number;
  ordinaryUniqueness: number;
}

interface Bootstrap {
  report: BootstrapReport;
  /** Bars, in the order drawn. */
  samples: Int32Array[];
}

export function drawSamples(bars: Bars, span: Int32Array, options: BootstrapOptions, cv: CvOptions): Bootstrap {
  const timeline = timelineOf(bars, endTimes(bars, span));
  const pool = options.split === undefined ? timeline.bar : trainingBars(new Splitter(timeline, cv), options.split);
  if (pool.length === 0) throw new InputError('There are no labels to draw from.');
  const draws = options.draws ?? pool.length;
  if (draws * options.samples > MOST_DRAWS) {
    const asked = `${counted(options.samples, 'sample')} of ${counted(draws, 'draw')}`;
    throw new InputError(`${asked} are past the limit of ${formatCount(MOST_DRAWS)} draws in all.`, 'draws');
  }
  const random = seededRandom(options.seed);
  const samples = Array.from({ length: options.samples }, () => sequentialBootstrap(span, pool, draws, random));
  const ordinary = ordinaryBootstrap(pool, draws, seededRandom(options.seed));
  const [uniqueness, ordinaryUniqueness] = [samples[0], ordinary].map((drawn) => meanUniqueness(span, drawn));
  return { report: { options, labels: pool.length, draws, uniqueness, ordinaryUniqueness }, samples };
}

export function describeBootstrap({
  options,
  labels,
  draws,
  uniqueness,
  ordinaryUniqueness,
}: BootstrapReport): string[] {
  const pool = counted(labels, options.split === undefined ? 'label' : 'training label');
  const [ours, ordinary] = [uniqueness, ordinaryUniqueness].map((mean) => mean.toPrecision(3));
  return [
    `${counted(options.samples, 'sample')} of ${counted(draws, 'draw')} from ${pool}, with seed ${options.seed}.`,
    `Mean uniqueness in a sample is ${ours}, against ${ordinary} in an ordinary bootstrap.`,
  ];
}

function trainingBars(splitter: Splitter, split: number): Int32Array {
  if (split > splitter.count) {
    throw new InputError(`--split: these folds make only ${counted(splitter.count, 'split')}.`, 'split');
  }
  const { runs, counts } = splitter.split(split - 1);
  const bars = new Int32Array(counts.train);
  let filled = 0;
  for (const { from, to } of runs.filter(({ role }) => role === 'train')) {
    bars.set(splitter.timeline.bar.subarray(from, to), filled);
    filled += to - from;
  }
  return bars;
}
