import type { Trade } from '../../src/core/labelling/explanation';
import type { LabelOptions } from '../../src/core/options/shared-options';
import { formatPrice } from '../../src/core/wording';
import type { LabelEvent } from '../../src/engine/views/event';
import type { Candles } from '../../src/engine/views/price-window';
import { colourOf } from '../charts/marks';
import { faded, font, palette } from '../charts/theme';
import { type Level, levelsOf } from './barriers';
import { bucketsIn, clipped, crisp, middleOf, type Stage, stroke } from './geometry';
import { priceTags } from './tags';

const DASH = [4, 3];
const NARROWEST_WITH_CAPTIONS = 40;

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
    const start = crisp(x(bar));
    if (pinned)
      stroke(
        context,
        [
          [start, area.top],
          [start, area.bottom],
        ],
        faded(palette.accent, 0.6),
      );
    if (!trade) return;
    const end = crisp(x(trade.windowEnd));
    const heights = [trade.entry, ...levels.map(({ price }) => price)].map(y);
    const reach = levels.length > 1 ? [Math.min(...heights), Math.max(...heights)] : [area.top, area.bottom];
    stroke(
      context,
      [
        [end, reach[0]],
        [end, reach[1]],
      ],
      palette.muted,
      1,
      DASH,
    );
    stroke(
      context,
      [
        [start, crisp(heights[0])],
        [end, crisp(heights[0])],
      ],
      palette.muted,
      1,
      DASH,
    );
    for (const level of levels) paintLevel(stage, level, [start, end], level.price >= trade.entry, pinned);
    paintPath(stage, event, trade, candles);
  });
  if (!trade || x(trade.windowEnd) < area.left || x(bar) > area.right) return;
  const tag = (price: number, colour: string) => ({ text: formatPrice(price), y: y(price), colour });
  priceTags(stage, [tag(trade.entry, palette.muted), ...levels.map(({ price, sign }) => tag(price, colourOf(sign)))]);
}

function paintLevel(
  { context, area, y }: Stage,
  level: Level,
  [start, end]: number[],
  above: boolean,
  pinned: boolean,
): void {
  const height = crisp(y(level.price));
  const colour = colourOf(level.sign);
  stroke(
    context,
    [
      [start, height],
      [end, height],
    ],
    colour,
    1.5,
  );
  if (end >= area.left)
    stroke(
      context,
      [
        [end, height],
        [area.right, height],
      ],
      faded(colour, 0.6),
      1,
      [1, 3],
    );
  if (end - start < NARROWEST_WITH_CAPTIONS) return;
  context.font = font('600');
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  const place = [level.caption, start + 2, height + (above ? -10 : 11)] as const;
  context.strokeStyle = palette.background;
  context.lineWidth = 4;
  context.strokeText(...place);
  context.fillStyle = colour;
  context.fillText(...place);
  if (pinned) dot(context, end, height, palette.background, colour);
}

function paintPath({ context, x, y }: Stage, { bar, label }: LabelEvent, trade: Trade, candles: Candles): void {
  const { entry, exit, exitBar, line } = trade;
  const colour = label ? colourOf(label.group.sign) : palette.muted;
  const points: [number, number][] = [[x(bar), y(entry)]];
  const [first, stop] = bucketsIn(candles, { min: bar, max: exitBar });
  for (let bucket = first + 1; bucket < stop - 1; bucket++)
    points.push([x(middleOf(candles, bucket)), y(candles.close[bucket])]);
  if (exit !== null) points.push([x(exitBar), y(exit)]);
  stroke(context, points, palette.text, 1.75);
  if (line)
    stroke(
      context,
      [
        [x(bar), y(line[0])],
        [x(exitBar), y(line[1])],
      ],
      colour,
      2.5,
    );
  dot(context, ...points[0], palette.text, palette.background);
  if (exit !== null) dot(context, x(exitBar), y(exit), colour, palette.background);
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
