import type { LabelClass } from '../../src/core/labels';
import { fill, h } from '../shell/dom';
import { type Table, tableOf } from '../shell/table';
import { iconButton } from '../shell/toolkit';
import { savePicture } from './picture';

/** A chart's canvas, with the two things that every chart offers: its numbers as text, and a PNG. */
export class Frame {
  readonly canvas: HTMLCanvasElement;
  readonly element: HTMLElement;
  readonly tools: HTMLElement;
  private readonly numbers = h('div', { class: 'numbers', tabindex: 0, hidden: true });
  private table: () => Table = () => ({ head: [], rows: [] });
  private groups: readonly LabelClass[] = [];

  constructor(private readonly title: string) {
    this.canvas = h('canvas', { role: 'img', 'aria-label': title });
    this.element = h('div', { class: 'plot' }, h('div', { class: 'sheet' }, this.canvas), this.numbers);
    const toggle = iconButton('table', `Show the numbers: ${title}`, () => {
      this.numbers.hidden = !this.numbers.hidden;
      toggle.ariaPressed = String(!this.numbers.hidden);
      this.describe(this.table, this.groups);
    });
    toggle.ariaPressed = 'false';
    const save = iconButton('save', `Save as PNG: ${title}`, () => savePicture(this.canvas, title, this.groups));
    this.tools = h('div', { class: 'tools' }, toggle, save);
  }

  /** `table` is called only while the numbers are on show. `groups` are the key of the PNG. */
  describe(table: () => Table, groups: readonly LabelClass[] = []): void {
    this.table = table;
    this.groups = groups;
    fill(this.numbers, !this.numbers.hidden && tableOf(this.title, table()));
  }
}
