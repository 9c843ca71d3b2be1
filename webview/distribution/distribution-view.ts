import { formatCount } from '../../src/core/wording';
import { Figure } from '../charts/figure';
import { histogramDrawing, sharesDrawing } from '../charts/stacks';
import { axisTimes, formatTime } from '../charts/times';
import type { Panel, View } from '../panel/panel';
import type { PriceView } from '../price/price-view';
import { fill, h } from '../shell/dom';
import { ask } from '../shell/host';
import { significant } from '../shell/numbers';
import { advice, classTable, findings, unlabelled } from './classes';

const percent = (value: number) => `${Math.abs(value) < 1e-12 ? 0 : significant(100 * value, 6)}%`;

export function distributionView(_: Panel, price: PriceView): View {
  const classes = h('div', { class: 'classes' });
  const meaning = h('div', { class: 'findings' });
  const warnings = h('div', { class: 'advice' });
  const reasons = h('div', { class: 'reasons' });
  const [returns, holding, overTime, bySymbol] = ['Returns', 'Bars held', 'Balance over time', 'Balance by symbol'].map(
    (title) => new Figure(title),
  );
  const figures = h(
    'div',
    { class: 'figures' },
    ...[returns, holding, overTime, bySymbol].map(({ element }) => element),
  );

  return {
    element: h(
      'div',
      { class: 'view distribution' },
      h('div', { class: 'lead' }, classes, meaning),
      warnings,
      figures,
      reasons,
    ),
    async refresh({ settings, facts, summary: asked }) {
      const [distribution, summary] = await Promise.all([ask('distribution', settings), asked]);
      const { groups, overTime: periods, bySymbol: symbols } = distribution;
      fill(classes, classTable(distribution, summary));
      fill(meaning, ...findings(distribution, summary, facts.symbolsPerTime));
      fill(warnings, ...advice(summary));
      fill(reasons, ...unlabelled(summary));

      // Where every label lasts equally long, there is nothing to draw.
      const lengths = distribution.holding.counts[0].filter((_, bin) =>
        distribution.holding.counts.some((each) => each[bin] > 0),
      );
      holding.element.hidden = lengths.length < 2;
      bySymbol.element.hidden = !symbols;
      figures.hidden = summary.labelled === 0;

      returns.show(
        histogramDrawing(distribution.returns, groups, { heading: 'Return', format: percent, openEnded: true }),
      );
      if (lengths.length > 1)
        holding.show(
          histogramDrawing(distribution.holding, groups, { heading: 'Bars', format: formatCount, whole: true }),
        );
      const starts = periods.starts.map((time) => formatTime(time, facts));
      overTime.show(
        sharesDrawing(
          { groups, counts: periods.counts, heading: 'From', names: starts },
          axisTimes(periods.starts, facts),
        ),
      );
      if (!symbols) return;
      const stacks = { groups, counts: symbols.counts, heading: 'Symbol', names: symbols.symbols };
      bySymbol.show({
        ...sharesDrawing(stacks, symbols.symbols, (index) => price.showSeries(symbols.firstBars[index])),
        remark: symbols.omitted > 0 ? `both ends, without ${formatCount(symbols.omitted)} between` : undefined,
      });
    },
  };
}
