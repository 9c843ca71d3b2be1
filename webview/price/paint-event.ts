import type { Trade } from '../../src/core/labelling/explanation';
import type { LabelOptions } from '../../src/core/options/shared-options';
import type { LabelEvent } from '../../src/engine/views/event';
import type { Candles } from '../../src/engine/views/price-window';
import { colourOf } from '../charts/marks';
import { faded, font, palette } from '../charts/theme';
import { type Level, levelsOf } from './barriers';
import { priceText } from './decimals';
import { bucketsIn, middleOf, type Stage } from './geometry';
import { across, clipped, crisp, down, type Point, stroke } from './strokes';
import { priceTags } from './tags';

const DASH = [4, 3];
const NARROWEST_WITH_CAPTIONS = 40;
/** From a barrier to the middle of its caption. */
const CAPTION_OFFSET = 11;

/** An event, with the options that it was labelled by. */
export interface Focus {
  event: LabelEvent;
  options: LabelOptions;
  pinned: boolean;
}

/** What lies behind the prices: the zones between the entry and each barrier, up to the time limit. */
export function paintZones({ context, x, y }: Stage, { event: { bar, trade }, options }: Focus): void {
  if (!trade) return;
  for (const { price, sign, option } of levelsOf(trade, options)) {
    context.fillStyle = faded(colourOf(option === 'threshold' ? 0 : sign), 0.14);
    context.fillRect(x(bar), y(trade.entry), x(trade.windowEnd) - x(bar), y(price) - y(trade.entry));
  }
}

/** The barriers, the time limit, and the path from the entry to the exit. */
export function paintEvent(stage: Stage, { event, options, pinned }: Focus, candles: Candles): void {
  const { context, area, x, y } = stage;
  const { bar, trade } = event;
  const levels = trade ? levelsOf(trade, options) : [];
  clipped(stage, area.bottom, () => {
    if (pinned) stroke(context, down(x(bar), area.top, area.bottom), faded(palette.accent, 0.6));
    if (!trade) return;
    const heights = [trade.entry, ...levels.map(({ price }) => price)].map(y);
    const [top, bottom] = levels.length > 1 ? [Math.min(...heights), Math.max(...heights)] : [area.top, area.bottom];
    stroke(context, down(x(trade.windowEnd), top, bottom), palette.muted, 1, DASH);
    stroke(context, across(heights[0], x(bar), x(trade.windowEnd)), palette.muted, 1, DASH);
    for (const level of levels) paintLevel(stage, level, bar, trade, pinned);
    paintPath(stage, event, trade, candles);
  });
  if (!trade || x(trade.windowEnd) < area.left || x(bar) > area.right) return;
  const tag = (price: number, colour: string) => ({ text: priceText(price, candles), y: y(price), colour });
  priceTags(stage, [tag(trade.entry, palette.muted), ...levels.map(({ price, sign }) => tag(price, colourOf(sign)))]);
}

function paintLevel(stage: Stage, level: Level, bar: number, trade: Trade, pinned: boolean): void {
  const { context, area, x, y } = stage;
  const [start, end, height] = [x(bar), x(trade.windowEnd), y(level.price)];
  const colour = colourOf(level.sign);
  stroke(context, across(height, start, end), colour, 1.5);
  if (end >= area.left) stroke(context, across(height, end, area.right), faded(colour, 0.6), 1, [1, 3]);
  if (end - start < NARROWEST_WITH_CAPTIONS || height < area.top || height > area.bottom) return;
  paintCaption(stage, level, bar, trade);
  if (pinned) dot(context, crisp(end), crisp(height), palette.surface, colour);
}

/** Outside the box where there is room, and at the end of it that is farther from the exit. */
function paintCaption(
  { context, area, x, y }: Stage,
  { caption, price, sign }: Level,
  bar: number,
  trade: Trade,
): void {
  Object.assign(context, { font: font('600'), textAlign: 'left', textBaseline: 'middle' });
  const early = trade.exitBar - bar < trade.windowEnd - trade.exitBar;
  const left = early ? x(trade.windowEnd) - context.measureText(caption).width - 8 : x(bar) + 2;
  const offset = price >= trade.entry ? -CAPTION_OFFSET : CAPTION_OFFSET;
  const beyond = y(price) + 1.5 * offset;
  const place = [caption, left, y(price) + (beyond >= area.top && beyond <= area.bottom ? offset : -offset)] as const;
  Object.assign(context, { strokeStyle: palette.surface, lineWidth: 4, fillStyle: colourOf(sign) });
  context.strokeText(...place);
  context.fillText(...place);
}

function paintPath({ context, x, y }: Stage, { bar, label }: LabelEvent, trade: Trade, candles: Candles): void {
  const { entry, exit, exitBar, line } = trade;
  const colour = label ? colourOf(label.group.sign) : palette.muted;
  const points: Point[] = [[x(bar), y(entry)]];
  const [first, stop] = bucketsIn(candles, { min: bar, max: exitBar });
  for (let bucket = first + 1; bucket < stop - 1; bucket++)
    points.push([x(middleOf(candles, bucket)), y(candles.close[bucket])]);
  if (exit !== null) points.push([x(exitBar), y(exit)]);
  stroke(context, points, palette.text, 1.75);
  const fitted = line?.map((price, end): Point => [x(end ? exitBar : bar), y(price)]);
  if (fitted) stroke(context, fitted, colour, 2.5);
  dot(context, ...points[0], palette.text, palette.surface);
  if (exit !== null) dot(context, x(exitBar), y(exit), colour, palette.surface);
}

function dot(context: CanvasRenderingContext2D, x: number, y: number, inside: string, rim: string): void {
  context.beginPath();
  context.arc(x, y, 4.5, 0, 2 * Math.PI);
  context.fillStyle = inside;
  context.fill();
  context.strokeStyle = rim;
  context.lineWidth = 1.5;
  context.stroke();
}
