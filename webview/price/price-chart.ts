import { Chart, type ChartOptions, type Scale, type Tick } from 'chart.js/auto';
import zoom from 'chartjs-plugin-zoom';
import type { SeriesFacts } from '../../src/engine/views/facts';
import type { Candles, PriceWindow } from '../../src/engine/views/price-window';
import { font, onThemeChange, palette } from '../charts/theme';
import type { Clock } from '../charts/times';
import { isPositive, priceRange, ticksOfPlaces, ticksOfPrice, ticksOfTime } from './axes';
import { levelsOf } from './barriers';
import { priceText } from './decimals';
import { bucketsIn, type Range, type Stage, STRIP } from './geometry';
import { paintCrosshair } from './paint-crosshair';
import { type Focus, paintEvent, paintZones } from './paint-event';
import { paintMarks, paintSelection, paintStrip } from './paint-labels';
import { paintPrices } from './paint-prices';
import { clipped } from './strokes';

const FEWEST_BARS = 10;

/** The price chart's canvas. chart.js gives it axes, zoom and pan; what lies between the axes is painted here. */
export class PriceChart {
  window?: PriceWindow;
  focus?: Focus;
  /** In pixels. */
  cursor?: { x: number; y: number };
  /** While a barrier is dragged, neither axis may move under the hand. */
  held = false;
  private prices: Range = { min: 0, max: 1 };
  private logarithmic = false;
  private subject?: { series: SeriesFacts; clock: Clock; positive: boolean };
  private readonly chart: Chart<'line'>;
  private stale = false;

  /** `moved` hears of each change of the bars in view, or of the room that they have. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly moved: () => void,
  ) {
    const painter = { id: 'prices', beforeUpdate: () => void (this.stale = false), afterDraw: () => this.paint() };
    this.chart = new Chart(canvas, {
      type: 'line',
      data: { datasets: [] },
      options: this.options(),
      plugins: [zoom, painter],
    });
    onThemeChange(() => this.soon());
  }

  get range(): Range {
    const { min = 0, max = 1 } = this.axes.x;
    return { min: Number(min), max: Number(max) };
  }

  /** Kept within the series, at the same width where that fits. */
  set range({ min, max }: Range) {
    const { limits } = this;
    const width = Math.min(Math.max(max - min, limits.minRange), limits.max - limits.min);
    const start = Math.max(limits.min, Math.min((min + max - width) / 2, limits.max - width));
    Object.assign(this.axes.x, { min: start, max: start + width });
    this.soon();
    this.moved();
  }

  /** In pixels. A page that is still being laid out has none yet. */
  get width(): number {
    return this.chart.width || 800;
  }

  get stage(): Stage {
    const { ctx: context, chartArea: area, scales } = this.chart;
    return {
      context,
      area,
      range: { min: scales.x.min, max: scales.x.max },
      x: (bar) => area.left + (area.width * (bar - scales.x.min)) / (scales.x.max - scales.x.min),
      priceTicks: scales.y.ticks.map(({ value }) => scales.y.getPixelForValue(value)),
      // A barrier at or below 0 has no place on a logarithmic axis but far below it.
      y: (price) => scales.y.getPixelForValue(this.logarithmic ? Math.max(price, scales.y.min / 1e3) : price),
    };
  }

  /** The finest that is at hand of what is in view. */
  get candles(): Candles | undefined {
    const [first, stop] = this.window ? bucketsIn(this.window, this.range) : [0, 0];
    return first < stop ? this.window : this.subject?.series.outline;
  }

  barAt(x: number): number {
    return Math.round(this.chart.scales.x.getValueForPixel(x) ?? 0);
  }

  priceAt(y: number): number {
    return this.chart.scales.y.getValueForPixel(y) ?? 0;
  }

  /** Set `range` next. */
  showSeries(series: SeriesFacts, clock: Clock): void {
    this.subject = { series, clock, positive: isPositive(series.outline) };
    this.window = this.focus = undefined;
    this.chart.options.plugins!.zoom!.limits = { x: this.limits };
  }

  useLogarithms(logarithmic: boolean): void {
    this.logarithmic = logarithmic;
    this.axes.y.type = logarithmic ? 'logarithmic' : 'linear';
    this.soon();
  }

  /** Does now what `soon` has put off. */
  flush(): void {
    if (this.stale) this.chart.update('none');
  }

  /** Any number of calls make one update, in the next frame, and none if a zoom or a pan has made one by then. */
  soon(): void {
    if (!this.stale) requestAnimationFrame(() => this.flush());
    this.stale = true;
  }

  private get axes() {
    return this.chart.config.options!.scales as Record<'x' | 'y', { min?: number; max?: number; type: string }>;
  }

  private get limits() {
    const { from, to } = this.subject?.series ?? { from: 0, to: 1 };
    const margin = Math.max(1, (to - from) / 200);
    return { min: from - margin, max: to - 1 + margin, minRange: Math.min(FEWEST_BARS, to - from) };
  }

  private options(): ChartOptions<'line'> {
    const ticks = { autoSkip: false, maxRotation: 0, color: () => palette.muted };
    const labelled = (make: (scale: Scale) => Tick[]) => ({
      afterBuildTicks: (scale: Scale) => (scale.ticks = make(scale)),
      grid: { color: () => palette.grid, drawTicks: false },
    });
    // The ticks come with their labels.
    const callback = (_: unknown, index: number, all: Tick[]) => all[index].label;
    return {
      events: [],
      layout: { autoPadding: false },
      onResize: () => this.subject && requestAnimationFrame(this.moved),
      scales: {
        x: {
          type: 'linear',
          ...labelled(({ chart }) => this.timeTicks(chart.width)),
          ticks: {
            ...ticks,
            callback,
            padding: STRIP.gap + STRIP.height + 5,
            font: ({ tick }) => ({ weight: tick?.major ? 600 : 'normal' }),
          },
          afterFit(scale) {
            Object.assign(scale, { height: STRIP.gap + STRIP.height + 23, paddingLeft: 0, paddingRight: 0 });
          },
        },
        y: {
          type: 'linear',
          position: 'right',
          bounds: 'data',
          ...labelled((scale) => ticksOfPrice(scale, this.subject?.positive ?? false)),
          ticks: { ...ticks, callback, padding: 7 },
          afterDataLimits: (scale) => Object.assign(scale, this.fitPrices()),
          afterFit: (scale) => Object.assign(scale, { width: this.axisWidth(), paddingTop: 0, paddingBottom: 0 }),
        },
      },
      plugins: {
        annotation: false as never,
        zoom: {
          pan: { enabled: true, mode: 'x', threshold: 3, onPanStart: () => !this.held, onPan: this.moved },
          zoom: { mode: 'x', wheel: { enabled: true, speed: 0.18 }, pinch: { enabled: true }, onZoom: this.moved },
        },
      },
    };
  }

  private timeTicks(width: number): Tick[] {
    // chart.js lays out once before it has returned from its constructor.
    if (!this.subject || !this.candles) return [];
    const { clock, series } = this.subject;
    return clock.timed ? ticksOfTime(this.candles, this.range, width) : ticksOfPlaces(series.from, this.range, width);
  }

  private fitPrices(): Range {
    if (!this.subject || !this.candles || this.held) return this.prices;
    const { focus, range } = this;
    // An event that follows the cursor must not shake the axis.
    const trade = focus && (focus.pinned || !this.cursor) && focus.event.bar <= range.max ? focus.event.trade : null;
    const levels = focus && trade && trade.windowEnd >= range.min ? levelsOf(trade, focus.options) : [];
    const prices = levels.map(({ price }) => price);
    return (this.prices = priceRange(this.candles, range, prices, this.logarithmic) ?? this.prices);
  }

  /** Wide enough for any price in view, and not as the labels happen to be, so that the chart does not twitch. */
  private axisWidth(): number {
    if (!this.subject) return 0;
    const { ctx } = this.chart;
    const ends = [this.prices.min, this.prices.max].map((price) => priceText(price, this.candles!).length);
    const longest = Math.max(...ends, 6);
    ctx.font = font();
    return Math.ceil(ctx.measureText('0'.repeat(longest)).width) + 13;
  }

  private paint(): void {
    if (!this.subject || !this.candles) return;
    const { stage, window, focus, candles, subject } = this;
    const { area } = stage;
    clipped(stage, area.bottom, () => {
      if (window) paintSelection(stage, window);
      if (focus) paintZones(stage, focus);
      paintPrices(stage, candles, subject.series.highLow);
      if (window) paintMarks(stage, window);
    });
    if (window) clipped(stage, area.bottom + STRIP.gap + STRIP.height, () => paintStrip(stage, window));
    if (focus) paintEvent(stage, focus, candles);
    if (!this.cursor || this.held) return;
    paintCrosshair(stage, candles, subject.clock, this.barAt(this.cursor.x), this.priceAt(this.cursor.y));
  }
}
