import type { Bars } from '../bars';
import { meanUniqueness } from '../bootstrap/coverage';
import { entropy, total } from '../statistics';
import { type Calls, type ClassName, NONE } from './calls';
import { type Interval, meanInterval, Moments, shareInterval } from './uncertainty';

/** A probability of 0 for what then happened would make the cross-entropy infinite. */
const LEAST_PROBABILITY = 1e-15;

/** The true labels, by bar. */
export interface Truth {
  /** As `Calls.called`. */
  actual: Int8Array;
  /** As `Labels.span`. */
  span: Int32Array;
}

export interface ClassifierScore {
  /** Rows with both a call and a label. */
  rows: number;
  effectiveSampleSize: number;
  /** How many symbols count as one, since they are right and wrong together. The intervals allow for it. */
  designEffect: number;
  /** Those that occur, as a label or as a call. A precision or a recall of nothing is null. */
  classes: { name: ClassName; labels: number; calls: number; precision: number | null; recall: number | null }[];
  /** `confusion[label][call]`, in the order of `classes`. */
  confusion: number[][];
  accuracy: number;
  accuracyInterval: Interval;
  majorityClass: ClassName;
  majorityShare: number;
  /** This and the entropies are in bits. Null without probabilities. */
  crossEntropy: number | null;
  crossEntropyInterval: Interval | null;
  /** The cross-entropy of always giving the classes' shares. */
  labelEntropy: number;
  callEntropy: number;
  noTradeShare: number;
}

/** Null where no row has both a call and a label. */
export function scoreClassifier(bars: Bars, calls: Calls, { actual, span }: Truth): ClassifierScore | null {
  const { called } = calls;
  const table = calls.classes.map(() => calls.classes.map(() => 0));
  const scored = new Int32Array(called.length);
  let rows = 0;
  for (let bar = 0; bar < called.length; bar++) {
    if (called[bar] === NONE || actual[bar] === NONE) continue;
    table[actual[bar]][called[bar]]++;
    scored[rows++] = bar;
  }
  if (rows === 0) return null;

  const effectiveSampleSize = Math.max(rows * meanUniqueness(span, scored.subarray(0, rows)), 1);
  const all = calls.classes.map((name, index) => {
    const [labels, made] = [total(table[index]), total(table.map((row) => row[index]))];
    const right = table[index][index];
    return { name, labels, calls: made, precision: made ? right / made : null, recall: labels ? right / labels : null };
  });
  const occurs = (_: unknown, index: number) => all[index].labels + all[index].calls > 0;
  const majority = all.reduce((most, each) => (each.labels > most.labels ? each : most));
  const accuracy = total(table.map((row, index) => row[index])) / rows;
  const designEffect = bars.series.length > 1 ? designEffectOf(bars, called, actual, accuracy) : 1;
  const trials = effectiveSampleSize / designEffect;
  const surprise = calls.probabilities.length > 0 ? surpriseAt(calls, actual, scored.subarray(0, rows)) : null;
  return {
    rows,
    effectiveSampleSize,
    designEffect,
    classes: all.filter(occurs),
    confusion: table.filter(occurs).map((row) => row.filter(occurs)),
    accuracy,
    accuracyInterval: shareInterval(accuracy, trials),
    majorityClass: majority.name,
    majorityShare: majority.labels / rows,
    crossEntropy: surprise && surprise.mean,
    crossEntropyInterval: surprise && meanInterval(surprise.mean, surprise.deviation, trials),
    labelEntropy: entropy(all.map(({ labels }) => labels)),
    callEntropy: entropy(all.map(({ calls }) => calls)),
    noTradeShare: total(all.map(({ name, calls }) => (name === 'flat' || name === 'pass' ? calls : 0))) / rows,
  };
}

function surpriseAt({ probabilities }: Calls, actual: Int8Array, scored: Int32Array): Moments {
  const bits = new Moments();
  for (const bar of scored) bits.add(-Math.log2(Math.max(probabilities[actual[bar]]?.[bar] ?? 0, LEAST_PROBABILITY)));
  return bits;
}

/** The variance of the hits summed over each timestamp, over what it would be if the symbols were independent. */
function designEffectOf({ time, timeOrder }: Bars, called: Int8Array, actual: Int8Array, accuracy: number): number {
  let [together, apart, sum, now] = [0, 0, 0, NaN];
  for (let index = 0; index < time.length; index++) {
    const bar = timeOrder === null ? index : timeOrder[index];
    if (called[bar] === NONE || actual[bar] === NONE) continue;
    if (time[bar] !== now) [together, sum, now] = [together + sum ** 2, 0, time[bar]];
    const excess = +(called[bar] === actual[bar]) - accuracy;
    sum += excess;
    apart += excess ** 2;
  }
  return apart > 0 ? Math.max((together + sum ** 2) / apart, 1) : 1;
}
