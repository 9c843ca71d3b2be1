import { Chart } from 'chart.js/auto';
import type { SeriesFacts } from '../../src/engine/views/facts';
import { onThemeChange } from '../charts/theme';
import { followDrag, h } from '../shell/dom';
import { clamp } from '../shell/numbers';
import type { Range } from './geometry';
import { paintLine } from './paint-prices';

/** The whole series in a strip, with a lens over the bars in view. Drag the lens, or either of its edges. */
export class Overview {
  readonly element: HTMLElement;
  private readonly lens: HTMLElement;
  private readonly chart: Chart<'line'>;
  private series?: SeriesFacts;
  private range: Range = { min: 0, max: 1 };

  constructor(private readonly move: (range: Range) => void) {
    const canvas = h('canvas');
    this.lens = h('div', { class: 'lens' }, h('i', { 'data-edge': 'min' }), h('i', { 'data-edge': 'max' }));
    // The price chart's keys do all that the strip does.
    this.element = h(
      'div',
      { class: 'overview', 'aria-hidden': 'true' },
      h('div', { class: 'sheet' }, canvas),
      this.lens,
    );
    this.chart = new Chart(canvas, {
      type: 'line',
      data: { datasets: [] },
      options: { events: [], layout: { autoPadding: false }, scales: { x: { display: false }, y: { display: false } } },
      plugins: [{ id: 'outline', afterDraw: (chart) => this.paint(chart) }],
    });
    this.element.addEventListener('pointerdown', (start) => this.drag(start));
    onThemeChange(() => this.chart.draw());
  }

  showSeries(series: SeriesFacts): void {
    this.series = series;
    this.chart.draw();
  }

  showRange(range: Range): void {
    const { from, to } = this.series ?? { from: 0, to: 1 };
    const share = (bar: number) => `${clamp((100 * (bar + 0.5 - from)) / (to - from), 0, 100)}%`;
    this.range = range;
    this.lens.style.setProperty('--from', share(range.min));
    this.lens.style.setProperty('--to', share(range.max));
  }

  private paint({ ctx: context, chartArea: area }: Chart): void {
    if (!this.series) return;
    const { from, to, outline } = this.series;
    const [low, high] = [Math.min(...outline.low), Math.max(...outline.high)];
    const x = (bar: number) => area.left + (area.width * (bar + 0.5 - from)) / (to - from);
    const y = (price: number) => area.bottom - 3 - (area.height - 6) * ((price - low) / (high - low) || 0);
    paintLine({ context, area, range: { min: from, max: to }, x, y }, outline);
  }

  private drag(start: PointerEvent): void {
    if (!this.series || start.button !== 0) return;
    const { from, to } = this.series;
    const { left, width } = this.element.getBoundingClientRect();
    const barAt = ({ clientX }: PointerEvent) => from + ((clientX - left) / width) * (to - from);
    const { edge } = (start.target as HTMLElement).dataset;
    const { min, max } = this.range;
    const grip = this.lens.contains(start.target as Node) ? barAt(start) : (min + max) / 2;
    const follow = (event: PointerEvent) => {
      const shift = barAt(event) - grip;
      if (edge === 'min') this.move({ min: clamp(min + shift, from, max - 1), max });
      else if (edge === 'max') this.move({ min, max: clamp(max + shift, min + 1, to) });
      else this.move({ min: min + shift, max: max + shift });
    };
    follow(start);
    followDrag(start, follow);
  }
}
