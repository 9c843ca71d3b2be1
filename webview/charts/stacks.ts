import type { ChartConfiguration } from 'chart.js';
import type { LabelClass } from '../../src/core/labels';
import { total } from '../../src/core/statistics';
import { formatCount, formatShare } from '../../src/core/wording';
import type { Histogram } from '../../src/engine/views/histogram';
import { multiples, roundStep } from '../shell/numbers';
import type { Drawing } from './figure';
import { styleOf } from './marks';

/** Bars that are stacked by class. In all of them `counts` is by class, then by bar. */

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

const TICK_PIXELS = 36;
/** A wider chart gets no more ticks. */
const WIDEST_TICKED = 300;

interface Stacks {
  groups: LabelClass[];
  counts: number[][];
  /** What a bar stands for, and the name of each. */
  heading: string;
  names: string[];
}

export interface Binning {
  heading: string;
  format: (value: number) => string;
  /** The values are whole numbers, so a bin is named by those that it holds. */
  whole?: boolean;
  /** The outer bins also hold what lies beyond them. */
  openEnded?: boolean;
}

export function histogramDrawing(histogram: Histogram, groups: LabelClass[], binning: Binning): Drawing {
  const { start, width, count, counts } = histogram;
  const { heading, format, whole, openEnded } = binning;
  const edge = (bin: number) => start + bin * width;
  const names = Array.from({ length: count }, (_, bin) => {
    const [low, high] = [format(edge(bin)), format(edge(bin + 1) - (whole ? 1 : 0))];
    if (openEnded && count > 1 && bin === 0) return `below ${high}`;
    if (openEnded && count > 1 && bin === count - 1) return `from ${low}`;
    return low === high ? low : `${low} to ${high}`;
  });
  const shift = whole ? 0.5 : 0;
  const stacks = { groups, counts, heading, names };
  return drawing(stacks, (value, bin) => ({ x: edge(bin + 0.5) - shift, y: value }), {
    x: {
      type: 'linear',
      stacked: true,
      offset: false,
      min: edge(0) - shift,
      max: edge(count) - shift,
      grid: { display: false },
      afterBuildTicks(scale) {
        const least =
          ((scale.max - scale.min) * TICK_PIXELS) / Math.min(scale.chart.width - TICK_PIXELS, WIDEST_TICKED);
        const step = roundStep(Math.max(least, whole ? 1 : 0), [1, 2, 5]);
        scale.ticks = multiples(scale.min, scale.max, step).map((value) => ({ value }));
      },
      ticks: { maxRotation: 0, autoSkip: false, callback: (value) => format(Number(value)) },
    },
    y: { stacked: true, ticks: { maxTicksLimit: 4, precision: 0, callback: (value) => compact.format(Number(value)) } },
  });
}

/** Each bar reaches 100%. `ticks` are its short names, and `pick` hears of a click on it. */
export function sharesDrawing(stacks: Stacks, ticks: string[], pick?: (index: number) => void): Drawing {
  const totals = totalsOf(stacks);
  const short = (name: string) => (name.length > 12 ? `${name.slice(0, 11)}…` : name);
  return drawing(
    stacks,
    (value, index) => ({ x: index, y: totals[index] ? value / totals[index] : 0 }),
    {
      x: {
        type: 'category',
        labels: ticks.map((_, index) => String(index)),
        stacked: true,
        grid: { display: false },
        ticks: {
          align: pick ? 'center' : 'start',
          maxRotation: pick ? 90 : 0,
          autoSkipPadding: pick ? 0 : 12,
          callback: (index) => short(ticks[Number(index)]),
        },
      },
      y: { stacked: true, max: 1, ticks: { stepSize: 0.5, callback: (share) => `${100 * Number(share)}%` } },
    },
    pick,
  );
}

function totalsOf({ names, counts }: Stacks): number[] {
  return names.map((_, index) => total(counts.map((values) => values[index])));
}

function drawing(
  stacks: Stacks,
  point: (value: number, index: number) => { x: number; y: number },
  scales: NonNullable<ChartConfiguration<'bar'>['options']>['scales'],
  pick?: (index: number) => void,
): Drawing {
  const { groups, counts, heading, names } = stacks;
  const totals = totalsOf(stacks);
  const describe = (group: number, index: number) =>
    `${groups[group].name}: ${formatCount(counts[group][index])} (${formatShare(counts[group][index] / totals[index] || 0)})`;
  return {
    groups,
    table: () => ({
      head: [heading, ...groups.map(({ name }) => name)],
      rows: names.map((name, index) => [name, ...counts.map((values) => formatCount(values[index]))]),
    }),
    chart: () => ({
      type: 'bar',
      data: { datasets: groups.map((group, index) => ({ ...styleOf(group), data: counts[index].map(point) })) },
      options: {
        parsing: false,
        datasets: { bar: { categoryPercentage: 1, barPercentage: 0.88, inflateAmount: 0 } },
        scales,
        onClick: (_, [element]) => element && pick?.(element.index),
        plugins: {
          tooltip: {
            callbacks: {
              title: ([{ dataIndex }]) => names[dataIndex],
              label: ({ datasetIndex, dataIndex }) => describe(datasetIndex, dataIndex),
            },
          },
        },
      },
    }),
  };
}
