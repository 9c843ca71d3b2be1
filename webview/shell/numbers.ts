export function significant(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The smallest round number from `least` up. */
export function roundStep(least: number, factors = [1, 2, 2.5, 4, 5]): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * (factors.find((factor) => factor * power >= least) ?? 10);
}

export function multiples(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) =>
    significant((first + index) * step, 12),
  );
}
