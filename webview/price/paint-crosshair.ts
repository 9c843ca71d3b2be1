import type { Candles } from '../../src/engine/views/price-window';
import { palette } from '../charts/theme';
import { type Clock, formatTime } from '../charts/times';
import { priceText } from './decimals';
import { bucketsIn, middleOf, type Stage } from './geometry';
import { across, down, stroke } from './strokes';
import { priceTag, timeTag } from './tags';

const DASH = [3, 4];

/** Lines through the middle of a bar and through a price, with their tags on the axes. */
export function paintCrosshair(stage: Stage, candles: Candles, clock: Clock, bar: number, price: number): void {
  const { context, area, x, y } = stage;
  const [bucket, stop] = bucketsIn(candles, { min: bar, max: bar });
  if (bucket >= stop) return;
  const middle = x(middleOf(candles, bucket));
  stroke(context, down(middle, area.top, area.bottom), palette.muted, 1, DASH);
  timeTag(stage, formatTime(candles.time[bucket], clock), middle, palette.text);
  if (y(price) > area.bottom) return;
  stroke(context, across(y(price), area.left, area.right), palette.muted, 1, DASH);
  priceTag(stage, priceText(price, candles), y(price), palette.text);
}
