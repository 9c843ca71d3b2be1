import type { Selection, Settings } from '../../src/engine/service/requests';
import type { FileFacts, SeriesFacts } from '../../src/engine/views/facts';
import { Frame } from '../charts/frame';
import type { Panel, Scene, View } from '../panel/panel';
import { fill, h } from '../shell/dom';
import { ask, kept } from '../shell/host';
import { paced } from '../shell/paced';
import { isPositive } from './axes';
import { EventLine } from './event-line';
import type { Range } from './geometry';
import { hintFor, type Intents, listenToKeys, listenToPointer } from './gestures';
import { Inspector } from './inspector';
import { Overview } from './overview';
import type { Focus } from './paint-event';
import { PriceChart } from './price-chart';
import { priceTable, readout } from './readout';
import { Toolbar, type ToolbarIntents } from './toolbar';
import { around, covers, queryFor, startingRange } from './viewport';

const KEYS = 'Left and right arrows step through events, with Shift they pan. Plus and minus zoom.';

/** The price with its labels. It holds only the bars in view and a margin, and asks for more as the user moves. */
export class PriceView implements View, Intents, ToolbarIntents {
  readonly element: HTMLElement;
  private readonly frame = new Frame('Price and labels');
  private readonly chart = new PriceChart(this.frame.canvas, () => this.moved());
  private readonly overview = new Overview((range) => (this.chart.range = range));
  private readonly toolbar = new Toolbar(this, this.frame.tools);
  private readonly eventLine = new EventLine(this, (line) => this.run(() => ask('showLine', { line })));
  private readonly readout = h('div', { class: 'readout', 'aria-hidden': 'true' });
  private readonly hint = h('div', { class: 'hint', 'aria-hidden': 'true' });
  private readonly inspector: Inspector;
  private readonly range = kept<Range | null>('range', null);
  private readonly logarithmic = kept('logarithmic', false);
  private readonly follow = paced(() => this.panel.run('Labelling', (scene) => this.loadWindow(scene)));
  private shown?: { series: SeriesFacts; facts: FileFacts };
  private selectedUnder?: Settings;

  constructor(private readonly panel: Panel) {
    const { canvas, element: plot } = this.frame;
    this.inspector = new Inspector(panel, (focus, scene, reveal) => this.showEvent(focus, scene, reveal));
    Object.assign(canvas, { tabIndex: 0, role: 'application', ariaDescription: KEYS });
    listenToPointer(canvas, this.chart, this);
    listenToKeys(canvas, this.chart, this);
    canvas.after(h('div', { class: 'overlay' }, this.readout, this.hint));
    const parts = [this.toolbar.element, plot, this.overview.element, this.eventLine.element];
    this.element = h('section', { class: 'price', 'aria-label': 'Price' }, ...parts);
  }

  async refresh(scene: Scene): Promise<void> {
    if (this.selectedUnder !== scene.settings) this.setSelection();
    if (this.shown?.facts !== scene.facts) {
      const range = this.range.value;
      await this.loadSeries(scene, range ? Math.max(0, Math.round((range.min + range.max) / 2)) : 0, range);
    }
    await this.loadLabels(scene);
  }

  /** Marks the events of one cell of a cross table, and goes to the nearest. */
  select(selection: Selection, name: string): void {
    this.setSelection(selection, name);
    this.run(async (scene) => {
      const { min, max } = this.chart.range;
      const query = { ...scene.settings, selection, bar: Math.floor(0.75 * min + 0.25 * max) };
      const found =
        (await ask('event', { ...query, direction: 1 })) ??
        (await ask('event', { ...query, bar: query.bar + 1, direction: -1 }));
      if (found) this.inspector.pin({ bar: found.bar, reach: 0 }, true);
      await this.loadWindow(scene);
    });
    this.frame.canvas.focus();
  }

  clearSelection(): void {
    this.setSelection();
    this.follow();
  }

  showSeries(bar: number): void {
    this.run(async (scene) => {
      await this.loadSeries(scene, bar, null);
      await this.loadLabels(scene);
    });
  }

  pickSymbol(): void {
    const { reading } = this.panel.scene?.settings ?? this.panel.settings;
    ask('pickSymbol', { reading }).then(
      (bar) => bar !== null && this.showSeries(bar),
      (error: unknown) => this.panel.shell.fail(error),
    );
  }

  goTo(time: number): void {
    this.run(async ({ settings: { reading } }) => {
      const bar = await ask('barAt', { reading, near: this.shown?.series.from ?? 0, time });
      this.chart.range = around(bar, bar, this.chart.range, this.chart.width);
      this.inspector.pin({ bar, reach: 0 });
    });
  }

  showAll(): void {
    if (this.shown) this.chart.range = { min: -this.shown.series.to, max: 3 * this.shown.series.to };
  }

  toggleLogarithms(): void {
    this.logarithmic.value = !this.logarithmic.value;
    this.applyLogarithms();
  }

  hover(at?: { bar: number; reach: number }): void {
    this.inspector.hover(at);
    this.readOut(at?.bar);
  }

  pin(at: { bar: number; reach: number }): void {
    this.inspector.pin(at);
  }

  unpin(): void {
    this.inspector.unpin();
  }

  step(direction: 1 | -1): void {
    this.inspector.step(direction);
  }

  zoomToEvent(): void {
    const { bar, trade } = this.chart.focus?.event ?? {};
    if (bar === undefined) return;
    const margin = Math.max((trade?.windowEnd ?? bar) - bar, 15);
    this.chart.range = { min: bar - margin, max: (trade?.windowEnd ?? bar) + margin };
  }

  setOption(name: string, value: string): void {
    if (this.panel.settings.options[name] !== value) this.panel.form.edit({ [name]: value });
  }

  private run(work: (scene: Scene) => Promise<unknown>): void {
    void this.panel.run('Labelling', work);
  }

  private setSelection(selection?: Selection, name?: string): void {
    this.inspector.selection = selection;
    this.selectedUnder = this.panel.scene?.settings;
    this.toolbar.showSelection(name);
  }

  private applyLogarithms(): void {
    const possible = this.shown !== undefined && isPositive(this.shown.series.outline);
    this.chart.useLogarithms(possible && this.logarithmic.value);
    this.toolbar.showLogarithms(possible && this.logarithmic.value, possible);
  }

  private moved(): void {
    const { range, window } = this.chart;
    if (!this.shown) return;
    this.range.value = range;
    this.overview.showRange(range);
    if (window && !covers(window, range, this.shown.series, this.chart.width)) this.follow();
    else this.describe();
  }

  private async loadSeries({ settings: { reading }, facts }: Scene, bar: number, range: Range | null): Promise<void> {
    const series = await ask('series', { reading, bar });
    // A chart that shows the latest bars goes on doing so as the file grows.
    const before = this.shown?.series;
    const grown = range && before?.symbol === series.symbol && range.max >= before.to - 1 ? series.to - before.to : 0;
    this.shown = { series, facts };
    this.chart.showSeries(series, facts);
    this.overview.showSeries(series);
    this.toolbar.showSeries(series, facts);
    this.applyLogarithms();
    this.chart.range = range
      ? { min: range.min + grown, max: range.max + grown }
      : startingRange(series, this.chart.width);
  }

  private async loadLabels(scene: Scene): Promise<void> {
    if (!this.shown) return;
    const { min, max } = this.chart.range;
    const near = Math.min(Math.round(min + (max - min) * 0.62), this.shown.series.to - 1);
    await Promise.all([this.loadWindow(scene), this.inspector.refresh(scene, this.shown.series, near)]);
    this.chart.flush();
  }

  private async loadWindow({ settings }: Scene): Promise<void> {
    if (!this.shown) return;
    const { series } = this.shown;
    const query = queryFor(this.chart.range, series, this.chart.width);
    const window = await ask('window', { ...settings, ...query, selection: this.inspector.selection });
    if (series !== this.shown.series) return;
    this.chart.window = window;
    this.chart.soon();
    this.toolbar.showKey(window.groups);
    this.moved();
  }

  private async showEvent(focus: Focus, scene: Scene, reveal: boolean): Promise<void> {
    const { bar, trade } = focus.event;
    const { from, to } = this.shown?.series ?? { from: 0, to: 0 };
    if (bar < from || bar >= to) {
      if (!reveal) return;
      await this.loadSeries(scene, bar, null);
      this.follow();
    }
    const { min, max } = this.chart.range;
    const end = trade?.windowEnd ?? bar;
    if (reveal && (bar < min + 1 || Math.min(end, bar + (max - min) / 2) > max - 1)) {
      this.chart.range = around(bar, end, { min, max }, this.chart.width);
    }
    this.chart.focus = focus;
    this.chart.soon();
    this.eventLine.show(focus, scene.facts);
    fill(this.hint, hintFor(focus));
    this.readOut();
  }

  private describe(): void {
    const { window, range } = this.chart;
    const { shown } = this;
    if (window && shown)
      this.frame.describe(() => priceTable(window, range, shown.series.highLow, shown.facts), window.groups);
    this.readOut();
  }

  /** The prices under the cursor, or else those of the event. */
  private readOut(given?: number): void {
    const { window, cursor, focus } = this.chart;
    const bar = given ?? (cursor ? this.chart.barAt(cursor.x) : focus?.event.bar);
    fill(
      this.readout,
      ...(window && this.shown && bar !== undefined ? readout(window, bar, this.shown.series.highLow) : []),
    );
  }
}
