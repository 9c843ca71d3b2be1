import type { ChartData } from 'chart.js';
import type { AnnotationOptions } from 'chartjs-plugin-annotation';
import type { CvOptions } from '../../src/core/folds/cv-options';
import type { Role } from '../../src/core/folds/splitter';
import { splitRows } from '../../src/core/folds/wording';
import { formatCount } from '../../src/core/wording';
import type { FoldsView, Stretch } from '../../src/engine/folds/folds-view';
import type { Drawing } from '../charts/figure';
import { faded, palette } from '../charts/theme';
import { timeAxis } from '../charts/time-axis';
import { type Clock, formatTime } from '../charts/times';

/** Roles differ in thickness as well as colour. The first is drawn on top. */
const LOOKS = {
  purged: { colour: () => palette.bad, thickness: 0.95 },
  embargo: { colour: () => palette.neutral, thickness: 0.8 },
  gap: { colour: () => palette.muted, thickness: 0.8 },
  test: { colour: () => palette.good, thickness: 0.66 },
  train: { colour: () => faded(palette.accent, 0.75), thickness: 0.34 },
} satisfies Partial<Record<Role, unknown>>;
type ShownRole = keyof typeof LOOKS;

const LEGEND = {
  display: true,
  position: 'bottom',
  reverse: true,
  labels: { boxWidth: 10, boxHeight: 10, padding: 8 },
  onClick: () => {},
} as const;

/** A strip along the time axis for each split. */
export function splitsDrawing({ extent, periods, splits, drawn }: FoldsView, cv: CvOptions, clock: Clock): Drawing {
  const inWords = (period: number[]) => period.map((time) => formatTime(time, clock)).join(' to ');
  return {
    remark: drawn.length < splits.length ? `${drawn.length} of ${formatCount(splits.length)}` : undefined,
    table() {
      const [head, ...rows] = splitRows(cv, splits, periods.map(inWords));
      return { head, rows };
    },
    chart: () => ({
      type: 'bar',
      data: dataOf(drawn.map(({ split, stretches }) => [split + 1, stretches])),
      options: {
        indexAxis: 'y',
        interaction: { mode: 'nearest', axis: 'xy', intersect: true },
        scales: { x: timeAxis(...extent, clock), y: { grid: { display: false } } },
        plugins: {
          legend: LEGEND,
          tooltip: {
            callbacks: {
              title([{ raw, dataset }]) {
                const { y } = raw as Bar;
                const role = dataset.label as Role;
                return `Split ${y}: ${formatCount(splits[Number(y) - 1].counts[role])} ${role}`;
              },
              label: ({ raw }) => inWords((raw as Bar).x),
            },
          },
        },
      },
    }),
  };
}

/** Single labels, each from its start to its end, where training meets the test period. */
export function closeUpDrawing({ closeUp }: FoldsView, gap: number | undefined): Drawing {
  const line = (value: number) =>
    ({ type: 'line', scaleID: 'x', value, borderColor: palette.text, borderWidth: 1 }) as const;
  // A gap of n bars lets in what starts before bar -n.
  const gapLine = (bars: number): AnnotationOptions => ({
    ...line(-bars - 0.5),
    borderDash: [4, 3],
    label: {
      display: true,
      content: 'gap',
      position: 'end',
      xAdjust: -14,
      padding: 2,
      color: palette.text,
      backgroundColor: 'transparent',
      font: { weight: 'normal' },
    },
  });
  return {
    table: () => ({
      head: ['role', 'starts', 'ends'],
      rows: closeUp.map(({ role, from, to }) => [role, String(from), String(to)]),
    }),
    chart: () => ({
      type: 'bar',
      data: dataOf(
        closeUp.map((label, index) => [index, [label]]),
        0.7,
      ),
      options: {
        indexAxis: 'y',
        events: [],
        scales: {
          x: {
            bounds: 'data',
            title: { display: true, text: "bars from the test's start", padding: 2 },
            afterBuildTicks: (axis) => void (axis.ticks = [axis.min, 0, axis.max].map((value) => ({ value }))),
            grid: { display: false },
            ticks: { maxRotation: 0, precision: 0, align: 'inner' },
          },
          y: { display: false },
        },
        plugins: { annotation: { annotations: [line(0), ...(gap ? [gapLine(gap)] : [])] } },
      },
    }),
  };
}

interface Bar {
  x: [number, number];
  y: string;
}

/** `rows` are a number and its stretches. There is a dataset for each role that occurs. */
function dataOf(rows: [number, Stretch[]][], thickness?: number): ChartData<'bar'> {
  const datasets = (Object.keys(LOOKS) as ShownRole[]).flatMap((role) => {
    const data = rows.flatMap(([row, stretches]) =>
      stretches.filter((each) => each.role === role).map(({ from, to }): Bar => ({ x: [from, to], y: String(row) })),
    );
    const colour = LOOKS[role].colour();
    const dataset = {
      label: role,
      // chart.js takes floating bars in this form, though its types do not.
      data: data as unknown as number[],
      backgroundColor: colour,
      hoverBackgroundColor: colour,
      grouped: false,
      categoryPercentage: 1,
      barPercentage: thickness ?? LOOKS[role].thickness * 0.9,
      // A few bars among a million must still show.
      minBarLength: 2,
    };
    return data.length > 0 ? [dataset] : [];
  });
  return { labels: rows.map(([row]) => String(row)), datasets };
}
