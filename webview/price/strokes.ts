import type { Stage } from './geometry';

export type Point = readonly [x: number, y: number];

/** On the middle of a device pixel, where a hairline is sharp. */
export function crisp(position: number): number {
  const width = Math.max(1, Math.floor(devicePixelRatio));
  return (Math.round(position * devicePixelRatio - width / 2) + width / 2) / devicePixelRatio;
}

/** Paints with the canvas clipped to `area`'s width, from its top to `bottom`. */
export function clipped({ context, area }: Stage, bottom: number, paint: () => void): void {
  context.save();
  context.beginPath();
  context.rect(area.left, area.top, area.width, bottom - area.top);
  context.clip();
  paint();
  context.restore();
}

export function stroke(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  colour: string,
  width = 1,
  dash: number[] = [],
): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = 'round';
  context.setLineDash(dash);
  context.stroke();
  context.setLineDash([]);
}

/** The ends of a sharp horizontal line. */
export function across(y: number, left: number, right: number): Point[] {
  return [left, right].map((x) => [x, crisp(y)]);
}

/** The ends of a sharp vertical line. */
export function down(x: number, top: number, bottom: number): Point[] {
  return [top, bottom].map((y) => [crisp(x), y]);
}
