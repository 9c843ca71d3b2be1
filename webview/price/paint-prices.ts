import type { Candles } from '../../src/engine/views/price-window';
import { faded, palette } from '../charts/theme';
import { bucketsIn, middleOf, pixelsPerBar, type Stage } from './geometry';
import { crisp, stroke } from './strokes';

const NARROWEST_CANDLE = 3;

/** Green and red belong to the labels, so a candle that rose is hollow and one that fell is filled. */
export function paintPrices(stage: Stage, candles: Candles, highLow: boolean): void {
  if (highLow && candles.step === 1 && pixelsPerBar(stage) >= NARROWEST_CANDLE) paintCandles(stage, candles);
  else paintLine(stage, candles);
}

function paintCandles(stage: Stage, candles: Candles): void {
  const { context, x, y } = stage;
  const { from, open, high, low, close } = candles;
  const half = Math.max(1, Math.floor(pixelsPerBar(stage) * 0.36));
  const [first, stop] = bucketsIn(candles, stage.range, 1);
  const [outlines, bodies] = [new Path2D(), new Path2D()];
  for (let index = first; index < stop; index++) {
    const middle = crisp(x(from + index));
    const opened = Number.isNaN(open[index]) ? close[index] : open[index];
    const top = crisp(y(Math.max(opened, close[index])));
    const bottom = crisp(y(Math.min(opened, close[index])));
    outlines.moveTo(middle, Math.min(y(high[index]), top));
    outlines.lineTo(middle, top);
    outlines.moveTo(middle, bottom);
    outlines.lineTo(middle, Math.max(y(low[index]), bottom));
    outlines.rect(middle - half, top, 2 * half, bottom - top);
    if (close[index] < opened) bodies.rect(middle - half, top, 2 * half, bottom - top);
  }
  context.fillStyle = context.strokeStyle = palette.candle;
  context.lineWidth = 1;
  context.lineJoin = 'miter';
  context.fill(bodies);
  context.stroke(outlines);
}

/** The closes, over a band from each bucket's lowest low to its highest high, so that no spike disappears. */
export function paintLine(stage: Stage, candles: Candles): void {
  const { context, area, x, y } = stage;
  const [first, stop] = bucketsIn(candles, stage.range, 1);
  if (first >= stop) return;
  const xs = Array.from({ length: stop - first }, (_, index) => x(middleOf(candles, first + index)));
  const closes = xs.map((at, index) => [at, y(candles.close[first + index])] as const);

  const wash = context.createLinearGradient(0, area.top, 0, area.bottom);
  wash.addColorStop(0, faded(palette.accent, 0.2));
  wash.addColorStop(1, faded(palette.accent, 0.02));
  context.beginPath();
  for (const point of [[xs[0], area.bottom], ...closes, [xs[xs.length - 1], area.bottom]])
    context.lineTo(point[0], point[1]);
  context.fillStyle = wash;
  context.fill();

  const width = Math.max(1, Math.min(pixelsPerBar(stage) * candles.step, 2));
  context.fillStyle = faded(palette.accent, 0.55);
  xs.forEach((at, index) => {
    const top = y(candles.high[first + index]);
    context.fillRect(at - width / 2, top, width, y(candles.low[first + index]) - top);
  });
  // Hairlines are drawn many times faster than wider lines, and a dense line needs no more.
  stroke(context, closes, palette.accent, xs.length > area.width / 3 ? 1 : 1.5);
}
