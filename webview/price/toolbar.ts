import type { LabelClass } from '../../src/core/labels';
import { formatCount } from '../../src/core/wording';
import type { FileFacts, SeriesFacts } from '../../src/engine/views/facts';
import { markOf } from '../charts/marks';
import { type Clock, formatTime, parseTime } from '../charts/times';
import { fill, h } from '../shell/dom';
import { icon } from '../shell/icons';
import { entitle, flatButton, iconButton, textField } from '../shell/toolkit';

const PICK = 'Choose a symbol';

export interface ToolbarIntents {
  pickSymbol(): void;
  /** Shows the series that holds `bar`. */
  showSeries(bar: number): void;
  goTo(time: number): void;
  showAll(): void;
  toggleLogarithms(): void;
  clearSelection(): void;
}

/** Above the price chart: the symbol, the key to the labels, and the ways to get about. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly symbols = h('div', { class: 'symbols' });
  private readonly name = h('span', { class: 'symbol' });
  private readonly pick = flatButton(h('div', { class: 'picker' }, this.name, icon('down')), PICK, () =>
    this.intents.pickSymbol(),
  );
  private readonly place = h('span', { class: 'muted' });
  private readonly key = h('div', { class: 'key' });
  private readonly selection = h('div', { class: 'chip', hidden: true });
  private readonly fault = h('p', { class: 'fault', role: 'alert', hidden: true });
  private readonly date = textField('Go to date', (text, done) => done && this.goTo(text));
  private readonly log = flatButton('log', 'Logarithmic prices', () => this.intents.toggleLogarithms());
  private shown?: { series: SeriesFacts; facts: FileFacts };

  constructor(
    private readonly intents: ToolbarIntents,
    tools: HTMLElement,
  ) {
    const neighbours = [
      iconButton('previous', 'Previous symbol', () => this.turn(-1)),
      iconButton('next', 'Next symbol', () => this.turn(1)),
    ];
    fill(this.symbols, this.pick, ...neighbours, this.place).hidden = true;
    tools.prepend(
      this.log,
      iconButton('all', 'Show all bars (0)', () => intents.showAll()),
    );
    const date = h('div', { class: 'go-to' }, this.date.element, this.fault);
    date.addEventListener('focusout', () => (this.fault.hidden = true));
    this.element = h('div', { class: 'toolbar' }, this.symbols, this.key, this.selection, date, tools);
  }

  showSeries(series: SeriesFacts, facts: FileFacts): void {
    this.shown = { series, facts };
    this.symbols.hidden = facts.symbols === 1;
    fill(this.name, series.symbol);
    entitle(this.pick, `${PICK} (now ${series.symbol})`);
    fill(this.place, `${formatCount(series.index + 1)} of ${formatCount(facts.symbols)}`);
    this.date.element.setAttribute('placeholder', facts.timed ? 'Go to date' : 'Go to bar');
  }

  showKey(groups: LabelClass[]): void {
    fill(this.key, ...groups.map(markOf));
  }

  showLogarithms(on: boolean, possible: boolean): void {
    this.log.ariaPressed = String(on);
    this.log.disabled = !possible;
  }

  showSelection(name?: string): void {
    const clear = iconButton('close', 'Clear the selection', () => this.intents.clearSelection());
    fill(this.selection, h('span', { title: name }, name), clear).hidden = name === undefined;
  }

  /** Past the last symbol comes the first. */
  private turn(direction: 1 | -1): void {
    if (!this.shown) return;
    const { series, facts } = this.shown;
    this.intents.showSeries(direction > 0 ? series.to % facts.bars : (series.from || facts.bars) - 1);
  }

  private goTo(text: string): void {
    if (!this.shown) return;
    const clock: Clock = this.shown.facts;
    const time = parseTime(text, clock);
    const example = formatTime(this.shown.series.outline.time[0], clock).slice(0, 19);
    fill(this.fault, clock.timed ? `Write a date as ${example}, or just its start.` : "Write a bar's number.");
    this.fault.hidden = time !== undefined || text.trim() === '';
    if (time !== undefined) this.intents.goTo(time);
  }
}
