import { Chart, type ChartConfiguration, type Plugin } from 'chart.js/auto';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';
import type { Summary } from '../../src/core/summary';
import type { Cell } from '../../src/engine/views/comparison';
import type { Drawing } from '../charts/figure';
import { faded, font, palette } from '../charts/theme';
import type { Grid } from './grid';
import { type Measure, MEASURES } from './measures';

Chart.register(MatrixController, MatrixElement);

/** A cell's labels, why it has none, or undefined while it waits its turn. */
export type Result = Summary | string | undefined;

export interface HeatMap {
  grid: Grid;
  resultAt(row: number, column: number): Result;
  measure: Measure;
  /** The settings on show. */
  current?: Cell;
  /** Where the keyboard is. */
  cursor?: Cell;
  pick(cell: Cell): void;
}

interface Point extends Cell {
  x: number;
  y: number;
  text: string;
  value: number | null;
}

const cellTexts: Plugin = {
  id: 'cellTexts',
  afterDatasetsDraw(chart) {
    const { ctx } = chart;
    Object.assign(ctx, { font: font(), fillStyle: palette.text, textAlign: 'center', textBaseline: 'middle' });
    chart.getDatasetMeta(0).data.forEach((element, index) => {
      const { x, y, width, height } = element as unknown as Record<string, number>;
      const { text } = chart.data.datasets[0].data[index] as Point;
      if (height >= 11) ctx.fillText(text, Math.round(x + width / 2), Math.round(y + height / 2), width - 2);
    });
  },
};

export function heatMapDrawing(map: HeatMap): Drawing {
  const { grid, measure } = map;
  const { rows, columns } = grid;
  const points = rows.flatMap((_, row) =>
    columns.map((_, column): Point => {
      const result = map.resultAt(row, column);
      const value = valueOf(measure, result);
      const text = result === undefined ? '' : value === null ? '–' : measure.format(value);
      return { x: column, y: row, row, column, value, text };
    }),
  );
  return {
    remark: measure.title.toLowerCase(),
    table: () => ({
      head: [`${grid.rowTitle} \\ Horizon`, ...columns.map(({ name }) => name)],
      rows: rows.map(({ name }, row) => [name, ...points.filter((point) => point.row === row).map(({ text }) => text)]),
    }),
    chart: () => configOf(map, points),
  };
}

/** All that is known of a cell, a line each. */
export function describeCell(map: HeatMap, { row, column }: Cell): string[] {
  const { rows, columns, rowTitle } = map.grid;
  const result = map.resultAt(row, column);
  const figures = MEASURES.flatMap((measure) => {
    const value = valueOf(measure, result);
    return value === null ? [] : `${measure.title}: ${measure.format(value)}`;
  });
  const settings = [`Horizon ${columns[column].name}`, rowTitle && `${rowTitle.toLowerCase()} ${rows[row].name}`];
  return [settings.filter(Boolean).join(', '), ...(typeof result === 'string' ? [result] : figures)];
}

function valueOf(measure: Measure, result: Result): number | null {
  return typeof result === 'object' && result.labelled > 0 ? measure.of(result) : null;
}

function configOf(map: HeatMap, points: Point[]): ChartConfiguration<'matrix', Point[]> {
  const { rows, columns, rowTitle } = map.grid;
  const scaled = map.measure.logarithmic ? Math.log : Number;
  const values = points.flatMap(({ value }) => (value === null ? [] : scaled(value)));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const shade = ({ value }: Point) =>
    value === null ? palette.grid : faded(palette.accent, 0.06 + 0.52 * ((scaled(value) - low) / (high - low) || 0));
  const isAt = (point: Point, cell?: Cell) => point.row === cell?.row && point.column === cell.column;
  const axis = (names: string[], title: string) => ({
    type: 'linear' as const,
    offset: false,
    min: -0.5,
    max: names.length - 0.5,
    grid: { display: false },
    title: { display: title !== '', text: title, padding: 2 },
    afterBuildTicks: (scale: { ticks: unknown }) => (scale.ticks = names.map((_, value) => ({ value }))),
    ticks: { autoSkip: false, maxRotation: 0, callback: (value: unknown) => names[Number(value)] },
  });
  return {
    type: 'matrix',
    plugins: [cellTexts],
    data: {
      datasets: [
        {
          data: points,
          backgroundColor: points.map(shade),
          hoverBackgroundColor: points.map(shade),
          borderColor: points.map((point) => (isAt(point, map.cursor) ? palette.accent : palette.text)),
          borderWidth: points.map((point) => (isAt(point, map.cursor) || isAt(point, map.current) ? 2 : 0)),
          hoverBorderWidth: 2,
          hoverBorderColor: palette.accent,
          borderRadius: 2,
          width: ({ chart }) => (chart.chartArea?.width ?? 0) / columns.length - 2,
          height: ({ chart }) => (chart.chartArea?.height ?? 0) / rows.length - 2,
        },
      ],
    },
    options: {
      interaction: { mode: 'nearest', intersect: true },
      scales: {
        x: axis(
          columns.map(({ name }) => name),
          'Horizon',
        ),
        y: {
          ...axis(
            rows.map(({ name }) => name),
            rowTitle,
          ),
          reverse: false,
        },
      },
      onClick: (_, [element]) => element && map.pick(points[element.index]),
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            title: ([{ dataIndex }]) => describeCell(map, points[dataIndex])[0],
            label: ({ dataIndex }) => describeCell(map, points[dataIndex]).slice(1),
          },
        },
      },
    },
  };
}
