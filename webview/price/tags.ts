import { font, palette } from '../charts/theme';
import { type Stage, STRIP } from './geometry';

const HEIGHT = 18;
const PADDING = 6;

/** A price on the price axis, on a patch of colour. */
export function priceTag({ context, area }: Stage, text: string, y: number, colour: string): void {
  if (y >= area.top && y <= area.bottom) tag(context, text, () => area.right + 1, y - HEIGHT / 2, colour);
}

/** Several prices, from the highest down, moved apart where they would cover each other or the axis' own. */
export function priceTags(stage: Stage, tags: { text: string; y: number; colour: string }[]): void {
  const { context, area } = stage;
  const shown = tags.filter(({ y }) => y >= area.top && y <= area.bottom).sort((a, b) => a.y - b.y);
  const middle = (shown.length - 1) >> 1;
  const heights = shown.map(({ y }, index) => {
    const closest = shown[middle].y + (index - middle) * (HEIGHT + 1);
    return index < middle ? Math.min(y, closest) : Math.max(y, closest);
  });
  context.fillStyle = palette.surface;
  for (const y of stage.priceTicks ?? []) {
    if (heights.some((height) => Math.abs(height - y) < HEIGHT - 3))
      context.fillRect(area.right + 1, y - 7, context.canvas.width, 14);
  }
  shown.forEach(({ text, colour }, index) =>
    tag(context, text, () => area.right + 1, heights[index] - HEIGHT / 2, colour),
  );
}

/** A time on the time axis. */
export function timeTag({ context, area }: Stage, text: string, x: number, colour: string): void {
  const left = (width: number) => Math.max(area.left, Math.min(x - width / 2, area.right - width));
  if (x >= area.left && x <= area.right) tag(context, text, left, area.bottom + STRIP.gap + STRIP.height + 3, colour);
}

function tag(
  context: CanvasRenderingContext2D,
  text: string,
  left: (width: number) => number,
  top: number,
  colour: string,
): void {
  context.font = font();
  const width = context.measureText(text).width + 2 * PADDING;
  context.beginPath();
  context.roundRect(left(width), Math.max(top, 0), width, HEIGHT, 2);
  context.fillStyle = colour;
  context.fill();
  context.fillStyle = palette.surface;
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  context.fillText(text, left(width) + PADDING, Math.max(top, 0) + HEIGHT / 2 + 0.5);
}
