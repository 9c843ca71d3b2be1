import type { TradingScore } from '../../src/core/scoring/trading';
import { formatReturn } from '../../src/core/wording';
import type { Drawing } from '../charts/figure';
import { palette } from '../charts/theme';
import { timeAxis } from '../charts/time-axis';
import { type Clock, formatTime } from '../charts/times';

/** The account over time; with `before`, also that of the primary signal alone. */
export function equityDrawing(score: TradingScore, before: TradingScore | null | undefined, clock: Clock): Drawing {
  const curves = [
    { label: before ? 'after the filter' : 'return', points: score.equity, filtered: true },
    ...(before ? [{ label: 'before the filter', points: before.equity, filtered: false }] : []),
  ];
  const [min] = score.equity[0];
  const max = Math.max(...curves.map(({ points }) => points[points.length - 1][0]));
  return {
    remark: before ? 'dashed: before the filter' : 'valued at every close, after costs',
    table: () => ({
      head: ['Time', ...(before ? ['Curve'] : []), 'Return so far'],
      rows: curves.flatMap(({ label, points }) =>
        points.map(([time, value]) => [formatTime(time, clock), ...(before ? [label] : []), formatReturn(value - 1)]),
      ),
    }),
    chart: () => ({
      type: 'line',
      data: {
        datasets: curves.map(({ label, points, filtered }) => ({
          label,
          data: points.map(([time, value]) => ({ x: time, y: value - 1 })),
          borderColor: filtered ? palette.accent : palette.muted,
          backgroundColor: filtered ? palette.accent : palette.muted,
          borderDash: filtered ? [] : [3, 3],
          borderWidth: filtered ? 1.5 : 1,
        })),
      },
      options: {
        parsing: false,
        interaction: { mode: 'nearest', axis: 'x', intersect: false },
        elements: { point: { radius: 0 } },
        scales: {
          x: timeAxis(min, max, clock),
          y: {
            grid: { color: ({ tick }) => (tick?.value === 0 ? palette.muted : palette.grid) },
            ticks: {
              maxTicksLimit: 6,
              format: { style: 'percent', maximumFractionDigits: 2, minimumFractionDigits: 0 },
            },
          },
        },
        plugins: {
          tooltip: {
            callbacks: {
              title: ([{ parsed }]) => formatTime(parsed.x ?? min, clock),
              label: ({ dataset, parsed }) => `${dataset.label}: ${formatReturn(parsed.y ?? 0)}`,
            },
          },
        },
      },
    }),
  };
}
