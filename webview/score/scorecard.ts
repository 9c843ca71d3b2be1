import type { ClassifierScore } from '../../src/core/scoring/classifier';
import {
  classifierFigures,
  classifierVerdict,
  confusionRows,
  describeExits,
  type Figure as Reading,
  sideRows,
  tradingFigures,
  tradingVerdict,
} from '../../src/core/scoring/figures';
import type { ScoreReport } from '../../src/engine/scoring/report';
import { Figure } from '../charts/figure';
import type { Clock } from '../charts/times';
import { fill, h } from '../shell/dom';
import { note, tile } from '../shell/parts';
import { tableOf } from '../shell/table';
import { equityDrawing } from './equity';

/** All the figures of a score. */
export class Scorecard {
  private readonly notes = h('div', { class: 'notes' });
  private readonly trades = h('section', { 'aria-label': 'As trades' });
  private readonly classifier = h('section', { 'aria-label': 'As a classifier' });
  private readonly equity = new Figure('Equity');
  readonly element = h('div', { class: 'scorecard', role: 'main' }, this.notes, this.trades, this.classifier);

  show({ classifier, trading, unfiltered, notes, timed }: ScoreReport, clock: Clock): void {
    this.element.classList.remove('stale');
    fill(this.notes, ...notes.map(note)).hidden = notes.length === 0;
    this.trades.hidden = !trading;
    this.classifier.hidden = !classifier;
    if (trading) {
      const before = unfiltered?.trading;
      const [head, ...rows] = sideRows(trading, before);
      fill(
        this.trades,
        heading('As trades', tradingVerdict(trading)),
        figures('Trades', tradingFigures(trading, timed), before && tradingFigures(before, timed)),
        this.equity.element,
        h('div', { class: 'wide' }, tableOf('Long against short', { head, rows })),
        h('p', { class: 'muted' }, describeExits(trading).join(' ')),
      );
      this.equity.show(equityDrawing(trading, before, clock));
    }
    if (classifier) {
      const before = unfiltered?.classifier;
      fill(
        this.classifier,
        heading('As a classifier', classifierVerdict(classifier)),
        figures('Classifier', classifierFigures(classifier), before && classifierFigures(before)),
        h('div', { class: 'wide' }, confusionTable(classifier)),
        h('p', { class: 'muted' }, 'Ranges are 95% intervals. Those of the classifier allow for labels that overlap.'),
      );
    }
  }
}

function heading(title: string, verdict: string): HTMLElement {
  return h('div', { class: 'heading' }, h('h2', {}, title), h('p', {}, verdict));
}

/** Tiles; or, for meta-labels, a table of before and after. */
function figures(name: string, after: Reading[], before: Reading[] | null | undefined): HTMLElement {
  if (!before)
    return h('dl', { class: 'tiles' }, ...after.map(({ title, value, beside }) => tile(title, value, beside)));
  const cells = ({ value, beside }: Reading) => [h('strong', {}, value), h('span', { class: 'muted' }, beside)];
  const rows = after.map((figure, index) => [figure.title, ...cells(before[index]), ...cells(figure)]);
  const table = tableOf(`${name} before and after the filter`, {
    head: ['', 'before the filter', '', 'after', ''],
    rows,
  });
  return h('div', { class: 'wide filtered' }, table);
}

/** Each cell is shaded by its share of the labels in its row. */
function confusionTable(score: ClassifierScore): HTMLElement {
  const [head, ...rows] = confusionRows(score);
  const table = tableOf('Confusion table', { head, rows });
  table.className = 'confusion';
  score.confusion.forEach((counts, label) =>
    counts.forEach((count, call) => {
      const cell = table.tBodies[0].rows[label].cells[call + 1];
      cell.className = label === call ? 'count right' : 'count';
      cell.style.setProperty('--share', String(count / score.classes[label].labels || 0));
    }),
  );
  return table;
}
