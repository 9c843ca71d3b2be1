import { type Labels, Outcome, OUTCOME_NAMES } from './labels';

const LARGEST_CLASS_WEIGHT = 3;
const RUN_BARS = 2048;
/** Classes are small whole numbers, so their low bits tell them apart. */
const CLASS_SLOTS = 16;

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
  const pairs = new Int32Array(OUTCOME_NAMES.length * CLASS_SLOTS);
  let uniqueness = 0;
  // In short runs, because the compiler optimises a function sooner than it does a loop that is under way.
  for (let bar = from; bar < to; bar += RUN_BARS)
    uniqueness += addRun(labels, bar, Math.min(bar + RUN_BARS, to), pairs);
  const outcomes = OUTCOME_NAMES.map((_, code) => pairs.subarray(code * CLASS_SLOTS, (code + 1) * CLASS_SLOTS));
  const countOf = (value: number) =>
    total(outcomes.slice(Outcome.takeProfit).map((slots) => slots[value & (CLASS_SLOTS - 1)]));
  return { outcomes: outcomes.map(total), classes: labels.classes.map(({ value }) => countOf(value)), uniqueness };
}

/** Counts each pair of outcome and class, and gives the sum of the uniqueness. */
function addRun({ outcome, label, uniqueness }: Labels, from: number, to: number, pairs: Int32Array): number {
  let sum = 0;
  for (let bar = from; bar < to; bar++) {
    pairs[outcome[bar] * CLASS_SLOTS + (label[bar] & (CLASS_SLOTS - 1))]++;
    sum += uniqueness[bar];
  }
  return sum;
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
