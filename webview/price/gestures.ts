import { followDrag, onKeys } from '../shell/dom';
import { distanceFor, type Level, levelsOf } from './barriers';
import { pixelsPerBar, STRIP } from './geometry';
import type { Focus } from './paint-event';
import type { PriceChart } from './price-chart';

/** In pixels. */
const GRIP = 6;
const CLICK_SLACK = 3;

/** What the pointer and the keys ask for, beside the zoom and the pan that chart.js gives. */
export interface Intents {
  /** The cursor is over `bar`, within a few pixels of `reach` more either side. Nothing: it has left. */
  hover(at?: { bar: number; reach: number }): void;
  pin(at: { bar: number; reach: number }): void;
  unpin(): void;
  step(direction: 1 | -1): void;
  zoomToEvent(): void;
  showAll(): void;
  setOption(name: string, value: string): void;
}

export function listenToPointer(canvas: HTMLCanvasElement, chart: PriceChart, intents: Intents): void {
  const placeOf = ({ offsetX }: MouseEvent) => ({
    bar: chart.barAt(offsetX),
    reach: Math.floor(GRIP / pixelsPerBar(chart.stage)),
  });
  const isInside = ({ offsetX, offsetY }: MouseEvent) => {
    const { right, bottom } = chart.stage.area;
    return offsetX <= right && offsetY <= bottom + STRIP.gap + STRIP.height;
  };
  const point = (event?: PointerEvent) => {
    const inside = event && isInside(event) ? event : undefined;
    chart.cursor = inside && { x: inside.offsetX, y: inside.offsetY };
    canvas.dataset.over = chart.held || (event && levelUnder(chart, event)) ? 'barrier' : inside ? 'prices' : '';
    chart.soon();
    if (!event?.buttons) intents.hover(inside && placeOf(inside));
  };
  let pressed: PointerEvent | undefined;

  canvas.addEventListener('pointermove', point);
  canvas.addEventListener('pointerleave', () => point());
  canvas.addEventListener('pointerdown', (start) => {
    const level = start.button === 0 && levelUnder(chart, start);
    pressed = level ? undefined : start;
    if (level) dragLevel(chart, start, level, intents);
  });
  canvas.addEventListener('click', (event) => {
    const still =
      pressed && Math.hypot(event.offsetX - pressed.offsetX, event.offsetY - pressed.offsetY) <= CLICK_SLACK;
    if (!still || !isInside(event)) return;
    if (event.detail > 1) intents.zoomToEvent();
    else intents.pin(placeOf(event));
  });
  // Ahead of the zoom, which would take a sideways swipe for a small turn of the wheel.
  canvas.parentElement?.addEventListener(
    'wheel',
    (event) => {
      if (Math.abs(event.deltaX) <= Math.abs(event.deltaY) && !event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      pan(chart, (event.deltaX || event.deltaY) / chart.stage.area.width);
    },
    { capture: true },
  );
}

export function listenToKeys(canvas: HTMLCanvasElement, chart: PriceChart, intents: Intents): void {
  const zoom = (factor: number) => {
    const { min, max } = chart.range;
    const bar = chart.focus?.event.bar ?? NaN;
    const centre = bar >= min && bar <= max ? bar : (min + max) / 2;
    chart.range = { min: centre + (min - centre) * factor, max: centre + (max - centre) * factor };
  };
  onKeys(canvas, {
    ArrowLeft: () => intents.step(-1),
    ArrowRight: () => intents.step(1),
    'Shift+ArrowLeft': () => pan(chart, -0.25),
    'Shift+ArrowRight': () => pan(chart, 0.25),
    Home: () => pan(chart, -1e7),
    End: () => pan(chart, 1e7),
    '+': () => zoom(1 / 1.5),
    '=': () => zoom(1 / 1.5),
    '-': () => zoom(1.5),
    '0': () => intents.showAll(),
    Enter: () => intents.zoomToEvent(),
    Escape: () => intents.unpin(),
  });
}

/** What can be done next with the event in focus. */
export function hintFor({ event: { trade }, options, pinned }: Focus): string {
  if (!pinned) return 'Click to pin';
  return `${trade && levelsOf(trade, options).length > 0 ? 'Drag a barrier · ' : ''}← → step · Esc lets go`;
}

/** By a share of the chart's width. */
function pan(chart: PriceChart, share: number): void {
  const { min, max } = chart.range;
  const shift = Math.round((max - min) * share * 64) / 64;
  chart.range = { min: min + shift, max: max + shift };
}

/** Only a pinned event holds still long enough to be taken hold of: by a barrier's line, or by its tag on the axis. */
function levelUnder({ focus, stage }: PriceChart, { offsetX, offsetY }: MouseEvent): Level | undefined {
  const trade = focus?.pinned && focus.event.trade;
  if (!trade) return undefined;
  const [start, end] = [stage.x(focus.event.bar), stage.x(trade.windowEnd)];
  const onLine = offsetX >= start - GRIP && offsetX <= end + GRIP;
  const onTag = offsetX > stage.area.right && start <= stage.area.right && end >= stage.area.left;
  return levelsOf(trade, focus.options).find(
    ({ price }) => (onLine || onTag) && Math.abs(stage.y(price) - offsetY) <= GRIP,
  );
}

function dragLevel(chart: PriceChart, start: PointerEvent, level: Level, intents: Intents): void {
  const { event, options } = chart.focus!;
  const offset = chart.stage.y(level.price) - start.offsetY;
  chart.held = true;
  followDrag(
    start,
    ({ offsetY }) => {
      const distance = distanceFor(chart.priceAt(offsetY + offset), level, event.trade!, options);
      if (distance) intents.setOption(level.option, distance);
    },
    () => {
      chart.held = false;
      chart.soon();
    },
  );
}
