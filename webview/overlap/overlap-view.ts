import { counted, formatCount, formatShare } from '../../src/core/wording';
import type { Overlap } from '../../src/engine/views/overlap';
import { type Drawing, Figure } from '../charts/figure';
import { histogramDrawing } from '../charts/stacks';
import { faded, palette } from '../charts/theme';
import { axisTimes, type Clock, formatTime } from '../charts/times';
import type { View } from '../panel/panel';
import { fill, h } from '../shell/dom';
import { ask } from '../shell/host';
import { significant } from '../shell/numbers';
import { tile } from '../shell/parts';

export function overlapView(): View {
  const tiles = h('dl', { class: 'tiles' });
  const concurrency = new Figure('Labels open at once');
  const uniqueness = new Figure('Uniqueness');
  const figures = h('div', { class: 'figures' }, concurrency.element, uniqueness.element);

  return {
    element: h('div', { class: 'view overlap' }, tiles, figures),
    async refresh({ settings, facts, summary }) {
      const [overlap, { labelled, effectiveSampleSize, lookAhead }] = await Promise.all([
        ask('overlap', settings),
        summary,
      ]);
      const rows =
        facts.symbolsPerTime > 1 &&
        `${counted(lookAhead * facts.symbolsPerTime, 'row')}, with ${facts.symbolsPerTime} symbols`;
      fill(
        tiles,
        tile('Labels', formatCount(labelled)),
        tile(
          'Effective sample size',
          formatCount(Number(effectiveSampleSize.toFixed(1))),
          `${formatShare(effectiveSampleSize / labelled || 0)} of them`,
        ),
        tile(
          'Most open at once',
          formatCount(Math.max(...overlap.concurrency.most)),
          facts.symbols > 1 ? 'in one symbol' : undefined,
        ),
        tile('Smallest safe gap', counted(lookAhead, 'bar'), rows || 'between training and test'),
      );
      concurrency.show(concurrencyDrawing(overlap.concurrency, facts));
      const binning = { heading: 'Uniqueness', format: (value: number) => String(significant(value, 6)) };
      uniqueness.show({
        ...histogramDrawing(overlap.uniqueness, overlap.groups, binning),
        remark: 'at 1, a label shares no bar',
      });
    },
  };
}

function concurrencyDrawing({ starts, mean, most }: Overlap['concurrency'], clock: Clock): Drawing {
  const names = starts.map((time) => formatTime(time, clock));
  const ticks = axisTimes(starts, clock);
  const line = (label: string, data: number[], colour: string) => ({
    label,
    data,
    borderColor: colour,
    backgroundColor: colour,
  });
  return {
    remark: 'mean, and most',
    table: () => ({
      head: ['From', 'Mean', 'Most'],
      rows: names.map((name, period) => [name, mean[period].toFixed(2), formatCount(most[period])]),
    }),
    chart: () => ({
      type: 'line',
      data: {
        labels: names,
        datasets: [
          line('Mean', mean, palette.accent),
          { ...line('Most', most, faded(palette.accent, 0.2)), fill: true, borderWidth: 0 },
        ],
      },
      options: {
        elements: { point: { radius: 0 }, line: { borderWidth: 1.5 } },
        scales: {
          x: {
            grid: { display: false },
            ticks: { maxRotation: 0, autoSkipPadding: 24, callback: (index) => ticks[Number(index)] },
          },
          y: { beginAtZero: true, ticks: { maxTicksLimit: 5, precision: 0 } },
        },
      },
    }),
  };
}
