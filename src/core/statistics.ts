import type { Labels } from './labels';

const LARGEST_CLASS_WEIGHT = 3;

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

/** How many labels of bars `from..to` are in each of `classes`. */
export function countClasses({ span, label, classes }: Labels, from = 0, to = span.length): number[] {
  if (classes.length === 0) return [];
  // Classes are small whole numbers, so their low bits tell them apart.
  const counts = new Int32Array(256);
  for (let bar = from; bar < to; bar++) counts[label[bar] & 255] += +(span[bar] > 0);
  return classes.map(({ value }) => counts[value & 255]);
}

/** The dampened weight of a class of `count` labels, among classes of `counts`. Those that never occur do not count. */
export function classWeight(count: number, counts: readonly number[]): number {
  const present = counts.filter((each) => each > 0).length;
  return Math.min(Math.sqrt(total(counts) / (present * count)), LARGEST_CLASS_WEIGHT);
}
