import { Chart, type ChartConfiguration } from 'chart.js/auto';
import annotation from 'chartjs-plugin-annotation';
import type { LabelClass } from '../../src/core/labels';
import { fill, h } from '../shell/dom';
import type { Table } from '../shell/table';
import { Frame } from './frame';
import { onThemeChange } from './theme';

Chart.register(annotation);

export interface Drawing {
  /** Called again when the theme changes, so it should read `palette` itself. */
  chart: () => ChartConfiguration;
  table: () => Table;
  /** The classes that it shows by colour. */
  groups?: readonly LabelClass[];
  /** A few words after the title. */
  remark?: string;
}

/** A chart with a title. It follows the theme, offers its numbers as text, and saves as a PNG. */
export class Figure {
  readonly element: HTMLElement;
  readonly frame: Frame;
  private readonly remark = h('span', { class: 'remark' });
  private chart?: Chart;
  private drawing?: Drawing;

  constructor(title: string) {
    this.frame = new Frame(title);
    const caption = h('figcaption', {}, h('h3', {}, title), this.remark, this.frame.tools);
    this.element = h('figure', { 'aria-label': title }, caption, this.frame.element);
    onThemeChange(() => this.drawing && this.show(this.drawing));
  }

  /** The chart's type and plugins are those of the first drawing. */
  show(drawing: Drawing): void {
    this.drawing = drawing;
    fill(this.remark, drawing.remark).title = drawing.remark ?? '';
    this.frame.describe(drawing.table, drawing.groups);
    const config = drawing.chart();
    if (!this.chart) {
      this.chart = new Chart(this.frame.canvas, config);
      return;
    }
    // Datasets that chart.js already knows keep their elements, which makes an update several times cheaper.
    const known = this.chart.data.datasets;
    const datasets = config.data.datasets.map((dataset, index) => Object.assign(known[index] ?? {}, dataset));
    this.chart.data = { ...config.data, datasets };
    this.chart.options = config.options ?? {};
    this.chart.update('none');
  }
}
