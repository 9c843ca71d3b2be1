import { total } from '../../src/core/statistics';
import type { PriceWindow } from '../../src/engine/views/price-window';
import { colourOf, traceMark } from '../charts/marks';
import { faded, palette } from '../charts/theme';
import { bucketsIn, pixelsPerBar, type Stage, STRIP } from './geometry';

const NARROWEST_MARK = 5;
const LARGEST_MARK = 4.5;
/** In pixels. Narrower columns of shares would be noise. */
const NARROWEST_COLUMN = 4;

/** A shape at each labelled bar, where there is room: under it for a good class, and over it for the others. */
export function paintMarks(stage: Stage, window: PriceWindow): void {
  const { context, x, y } = stage;
  if (window.step > 1 || pixelsPerBar(stage) < NARROWEST_MARK) return;
  const radius = Math.min(pixelsPerBar(stage) * 0.46, LARGEST_MARK);
  const [first, stop] = bucketsIn(window, stage.range, 1);
  window.groups.forEach(({ sign }, group) => {
    context.beginPath();
    for (let index = first; index < stop; index++) {
      if (window.counts[group][index] === 0) continue;
      const level = sign > 0 ? y(window.low[index]) + radius + 4 : y(window.high[index]) - radius - 4;
      traceMark(context, sign, x(window.from + index), level, radius);
    }
    context.fillStyle = colourOf(sign);
    context.fill();
  });
}

/** The classes' shares, good at the top and bad at the bottom. A single label shows by its height too. */
export function paintStrip(stage: Stage, window: PriceWindow): void {
  const { context, area } = stage;
  const top = area.bottom + STRIP.gap;
  context.fillStyle = palette.grid;
  context.fillRect(area.left, top, area.width, STRIP.height);
  const colours = window.groups.map(({ sign }) => faded(colourOf(sign), 0.8));
  const gap = pixelsPerBar(stage) >= NARROWEST_MARK ? 1 : 0;
  const order = [...window.groups.entries()].sort(([, a], [, b]) => b.sign - a.sign);
  for (const { left, width, sum, bars } of columnsOf(stage, window)) {
    const counts = window.counts.map(sum);
    const labelled = total(counts);
    let level = top;
    for (const [group, { sign }] of order) {
      if (counts[group] === 0) continue;
      const height = (STRIP.height * counts[group]) / labelled;
      context.fillStyle = colours[group];
      if (bars === 1) context.fillRect(left, top + (STRIP.height * (1 - sign)) / 4, width - gap, STRIP.height / 2);
      else context.fillRect(left, level, width, height);
      level += height;
    }
  }
}

/** A band behind the bars that are selected, the stronger the more of them there are. */
export function paintSelection(stage: Stage, window: PriceWindow): void {
  const { context, area } = stage;
  if (!window.selected) return;
  for (const { left, width, sum, bars } of columnsOf(stage, window)) {
    const share = sum(window.selected) / bars;
    if (share === 0) continue;
    context.fillStyle = faded(palette.accent, 0.05 + 0.15 * share);
    context.fillRect(left, area.top, width, area.height);
  }
}

/** The buckets in view, joined into columns that are wide enough to read. */
function* columnsOf(stage: Stage, window: PriceWindow) {
  const { from, to, step } = window;
  const pixels = pixelsPerBar(stage) * step;
  const joined = step === 1 && pixels >= 2 ? 1 : 2 ** Math.max(0, Math.ceil(Math.log2(NARROWEST_COLUMN / pixels)));
  const [first, stop] = bucketsIn(window, stage.range, joined);
  const edge = (bar: number) => Math.round(stage.x(Math.min(bar, to) - 0.5) * devicePixelRatio) / devicePixelRatio;
  // Aligned to the bars and not to the window, so that columns hold still under a drag.
  for (let start = first - ((first + Math.floor(from / step)) % joined); start < stop; start += joined) {
    const [begin, end] = [Math.max(start, 0), start + joined];
    const left = edge(from + begin * step);
    yield {
      left,
      width: edge(from + end * step) - left,
      bars: joined * step,
      sum: (counts: Int32Array) => total(counts.subarray(begin, end)),
    };
  }
}
