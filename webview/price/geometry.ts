import type { ChartArea } from 'chart.js';
import type { Candles } from '../../src/engine/views/price-window';

/** The bars in view. A bar is drawn at its index, so there are no holes for nights and weekends. */
export interface Range {
  min: number;
  max: number;
}

/** Where things are on the canvas, for one frame. */
export interface Stage {
  context: CanvasRenderingContext2D;
  area: ChartArea;
  range: Range;
  x: (bar: number) => number;
  y: (price: number) => number;
  /** The heights of the price axis' labels. */
  priceTicks?: number[];
}

/** The strip of labels lies between the prices and the time axis. */
export const STRIP = { gap: 4, height: 20 };

export function pixelsPerBar({ area, range }: Pick<Stage, 'area' | 'range'>): number {
  return area.width / (range.max - range.min);
}

/** The first bucket in view, and the one after the last. `margin` more on each side let a line run off the edge. */
export function bucketsIn(
  { from, step, time }: Candles,
  { min, max }: Range,
  margin = 0,
): [first: number, stop: number] {
  const bucket = (bar: number) => Math.floor((Math.round(bar) - from) / step);
  return [Math.max(bucket(min) - margin, 0), Math.min(bucket(max) + 1 + margin, time.length)];
}

/** The bar in the middle of a bucket. */
export function middleOf({ from, to, step }: Candles, bucket: number): number {
  const first = from + bucket * step;
  return (first + Math.min(first + step, to) - 1) / 2;
}
