import type { Candles } from '../../src/engine/views/price-window';
import { MONTHS } from '../charts/times';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const ENOUGH_TICKS = 6;
const YEAR_STEPS = [1, 2, 5, 10, 20, 50, 100];

export interface TimeTick {
  /** The bar. */
  value: number;
  label: string;
  /** Its place in `BOUNDARIES`. */
  rank: number;
}

interface Boundary {
  /** Changes where the boundary is crossed. */
  count(date: Date): number;
  label(date: Date): string;
}

const YEARS: Boundary = {
  count: (date) => date.getUTCFullYear(),
  label: (date) => String(date.getUTCFullYear()),
};
const months = (size: number): Boundary => ({
  count: (date) => Math.floor(date.getUTCMonth() / size),
  label: (date) => MONTHS[date.getUTCMonth()],
});
const days = (count: Boundary['count']): Boundary => ({ count, label: (date) => String(date.getUTCDate()) });
const clock = (size: number): Boundary => ({
  count: (date) => Math.floor(date.getTime() / size),
  label: (date) => date.toISOString().slice(11, size < MINUTE ? 19 : 16),
});

/** From the weightiest down. */
const BOUNDARIES = [
  YEARS,
  ...[6, 3, 1].map(months),
  days((date) => +(date.getUTCDate() >= 15)),
  days((date) => +(date.getUTCDate() >= 8) + +(date.getUTCDate() >= 22)),
  days((date) => Math.floor(date.getTime() / DAY)),
  ...[12 * HOUR, 6 * HOUR, 3 * HOUR, HOUR, 30 * MINUTE, 15 * MINUTE, 5 * MINUTE, MINUTE, 15 * SECOND, SECOND].map(
    clock,
  ),
];

/** The buckets that start a new year, month, day or hour, by the weightiest boundary that each crosses. */
export function timeTicks({ from, step, time }: Candles): TimeTick[][] {
  const ranks = BOUNDARIES.map((): TimeTick[] => []);
  for (let bucket = 1, before = new Date(time[0]); bucket < time.length; bucket++) {
    const date = new Date(time[bucket]);
    const rank = BOUNDARIES.findIndex((boundary) => boundary.count(date) !== boundary.count(before));
    if (rank >= 0) ranks[rank].push({ value: from + bucket * step, label: BOUNDARIES[rank].label(date), rank });
    before = date;
  }
  return ranks;
}

/** The weightiest ticks that are at least `distance` bars apart, in the order of time. */
export function spaced(ranks: readonly TimeTick[][], distance: number): TimeTick[] {
  const [years, ...finer] = ranks;
  const step = yearStep(years, distance);
  if (step > 1) finer.length = 0;
  const chosen: TimeTick[] = [];
  for (const ticks of [years.filter(({ label }) => Number(label) % step === 0), ...finer]) {
    const before = chosen.length;
    for (const tick of ticks)
      if (chosen.every(({ value }) => Math.abs(value - tick.value) >= distance)) chosen.push(tick);
    // The few of a crowded rank that happen to fit would look haphazard.
    if (before >= ENOUGH_TICKS && chosen.length - before < ticks.length * 0.6) return inOrder(chosen.slice(0, before));
  }
  return inOrder(chosen);
}

/** Years that are too close are thinned out evenly. */
function yearStep(years: TimeTick[], distance: number): number {
  if (years.length < 2) return 1;
  const [first, last] = [years[0], years[years.length - 1]];
  const barsAYear = (last.value - first.value) / (Number(last.label) - Number(first.label));
  // Some years have fewer bars than most.
  return YEAR_STEPS.find((step) => 0.97 * step * barsAYear >= distance) ?? 100;
}

function inOrder(ticks: TimeTick[]): TimeTick[] {
  return ticks.sort((a, b) => a.value - b.value);
}
