import { type Labels, OUTCOME_NAMES } from './labels';

const LARGEST_CLASS_WEIGHT = 3;
const RUN_BARS = 2048;

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

/** In bits. */
export function entropy(counts: readonly number[]): number {
  const sum = total(counts);
  return total(counts.map((count) => (count > 0 ? (count / sum) * Math.log2(sum / count) : 0)));
}

/** What bars `from..to` hold, counted in one pass. */
export function tally(labels: Labels, from = 0, to = labels.span.length) {
  // Classes are small whole numbers, so their low bits tell them apart.
  const sums = {
    outcomes: new Int32Array(OUTCOME_NAMES.length),
    values: new Int32Array(256),
    uniqueness: 0,
    longestSpan: 0,
  };
  // In short runs, because the compiler optimises a function sooner than it does a loop that is under way.
  for (let bar = from; bar < to; bar += RUN_BARS) addRun(labels, bar, Math.min(bar + RUN_BARS, to), sums);
  return { ...sums, classes: labels.classes.map(({ value }) => sums.values[value & 255]) };
}

interface Sums {
  outcomes: Int32Array;
  values: Int32Array;
  uniqueness: number;
  longestSpan: number;
}

function addRun({ outcome, span, label, uniqueness }: Labels, from: number, to: number, sums: Sums): void {
  const { outcomes, values } = sums;
  let sum = 0;
  let longest = sums.longestSpan;
  for (let bar = from; bar < to; bar++) {
    outcomes[outcome[bar]]++;
    if (span[bar] === 0) continue;
    values[label[bar] & 255]++;
    sum += uniqueness[bar];
    if (span[bar] > longest) longest = span[bar];
  }
  sums.uniqueness += sum;
  sums.longestSpan = longest;
}

/** How many labels of bars `from..to` are in each of `classes`. */
export function countClasses(labels: Labels, from?: number, to?: number): number[] {
  return tally(labels, from, to).classes;
}

/** The dampened weight of a class of `count` labels, among classes of `counts`. Those that never occur do not count. */
export function classWeight(count: number, counts: readonly number[]): number {
  const present = counts.filter((each) => each > 0).length;
  return Math.min(Math.sqrt(total(counts) / (present * count)), LARGEST_CLASS_WEIGHT);
}
