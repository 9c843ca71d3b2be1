import type { Scale } from 'chart.js';
import { axisTimes, type Clock } from './times';

const PIXELS_PER_TICK = 130;

/** A linear axis of times from `min` to `max`, with as many evenly spaced ticks as there is room for. */
export function timeAxis(min: number, max: number, clock: Clock) {
  return {
    type: 'linear',
    min,
    max,
    grid: { display: false },
    afterBuildTicks(axis: Scale) {
      const steps = Math.max(Math.floor(axis.chart.width / PIXELS_PER_TICK), 1);
      axis.ticks = Array.from({ length: steps + 1 }, (_, step) => ({
        value: Math.round(min + ((max - min) * step) / steps),
      }));
    },
    ticks: {
      maxRotation: 0,
      align: 'inner',
      callback: (_: unknown, index: number, ticks: { value: number }[]) =>
        axisTimes(
          ticks.map(({ value }) => value),
          clock,
        )[index],
    },
  } as const;
}
