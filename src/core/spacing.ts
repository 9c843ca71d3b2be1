import type { Bars } from './bars';

const SAMPLE = 10_000;

/** The usual time from one bar to the next, in seconds: the median of an even sample. Null where there is none. */
export function barSeconds({ time, timed }: Bars): number | null {
  if (!timed) return null;
  const steps: number[] = [];
  const stride = Math.ceil(time.length / SAMPLE);
  // Where one series gives way to the next, time steps back.
  for (let bar = 1; bar < time.length; bar += stride)
    if (time[bar] > time[bar - 1]) steps.push(time[bar] - time[bar - 1]);
  return steps.length > 0 ? Float64Array.from(steps).sort()[(steps.length - 1) >> 1] / 1000 : null;
}

/** The most symbols that have a bar at one and the same time. */
export function mostSymbolsPerTime({ time, series, timeOrder }: Bars): number {
  if (series.length === 1 || timeOrder === null) return 1;
  const repeats = new Uint8Array(time.length);
  for (const { from, to } of series)
    for (let bar = from + 1; bar < to; bar++) repeats[bar] = +(time[bar] === time[bar - 1]);
  let most = 1;
  for (let index = 0, symbols = 0, now = NaN; index < timeOrder.length; index++) {
    const bar = timeOrder[index];
    symbols = (time[bar] === now ? symbols : 0) + 1 - repeats[bar];
    now = time[bar];
    if (symbols > most) most = symbols;
  }
  return most;
}
