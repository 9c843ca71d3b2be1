import type { ChartDataset } from 'chart.js';
import type { Role } from '../../src/core/folds/splitter';
import { formatCount } from '../../src/core/wording';
import type { FoldsView, Stretch } from '../../src/engine/folds/folds-view';
import type { Drawing } from '../charts/figure';
import { faded, palette } from '../charts/theme';
import { axisTimes, type Clock, formatTime } from '../charts/times';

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
export function splitsDrawing({ edges, splits }: FoldsView, clock: Clock): Drawing {
  const drawn = splits.filter(({ stretches }) => stretches.length > 0);
  const roles = (['train', 'purged', 'gap', 'embargo', 'test'] as const).filter((role) =>
    splits.some(({ counts }) => counts[role] > 0),
  );
  const first = Math.min(...drawn[0].stretches.map(({ from }) => from));
  const marks = [...new Set([first, ...edges])];
  const names = axisTimes(marks, clock);
  return {
    remark: drawn.length < splits.length ? `the first ${drawn.length} of ${formatCount(splits.length)}` : undefined,
    table: () => ({
      head: ['Split', 'Test folds', ...roles],
      rows: splits.map(({ testFolds, counts }, index) => [
        String(index + 1),
        testFolds.map((fold) => fold + 1).join(', '),
        ...roles.map((role) => formatCount(counts[role])),
      ]),
    }),
    chart: () => ({
      type: 'bar',
      data: {
        labels: drawn.map((_, index) => String(index + 1)),
        datasets: datasetsOf(drawn.map(({ stretches }) => stretches)),
      },
      options: {
        indexAxis: 'y',
        interaction: { mode: 'nearest', axis: 'xy', intersect: true },
        scales: {
          x: {
            min: first,
            max: edges[edges.length - 1],
            afterBuildTicks: (axis) => void (axis.ticks = marks.map((value) => ({ value }))),
            ticks: {
              maxRotation: 0,
              autoSkipPadding: 12,
              align: 'inner',
              callback: (time) => names[marks.indexOf(Number(time))],
            },
          },
          y: { grid: { display: false } },
        },
        plugins: {
          legend: LEGEND,
          tooltip: {
            callbacks: {
              title: ([{ raw }]) => `Split ${(raw as Bar).y}`,
              label({ raw, dataset }) {
                const { x, y } = raw as Bar;
                const count = drawn[Number(y) - 1].counts[dataset.label as Role];
                return `${dataset.label}: ${x.map((time) => formatTime(time, clock)).join(' to ')} (${formatCount(count)} in all)`;
              },
            },
          },
        },
      },
    }),
  };
}

/** Single labels, each from its start to its end, where training meets the test period. */
export function closeUpDrawing({ closeUp }: FoldsView, gap: number | undefined): Drawing {
  const line = (value: number, dashes: number[]) =>
    ({ type: 'line', scaleID: 'x', value, borderColor: palette.text, borderWidth: 1, borderDash: dashes }) as const;
  return {
    remark: gap ? 'dashed: your gap' : 'a line for each label',
    table: () => ({
      head: ['Role', 'Starts', 'Ends'],
      rows: closeUp.map(({ role, from, to }) => [role, String(from), String(to)]),
    }),
    chart: () => ({
      type: 'bar',
      data: {
        labels: closeUp.map((_, index) => String(index + 1)),
        datasets: datasetsOf(
          closeUp.map((label) => [label]),
          0.7,
        ),
      },
      options: {
        indexAxis: 'y',
        events: [],
        scales: {
          x: {
            bounds: 'data',
            title: { display: true, text: 'bars from the start of the test period', padding: 2 },
            ticks: { maxRotation: 0, precision: 0, maxTicksLimit: 7 },
          },
          y: { display: false },
        },
        // A gap of n bars lets in what starts before bar -n.
        plugins: { annotation: { annotations: [line(0, []), ...(gap ? [line(-gap - 0.5, [4, 3])] : [])] } },
      },
    }),
  };
}

interface Bar {
  x: [number, number];
  y: string;
}

/** A dataset for each role that occurs. */
function datasetsOf(rows: Stretch[][], thickness?: number): ChartDataset<'bar'>[] {
  return (Object.keys(LOOKS) as ShownRole[]).flatMap((role) => {
    const data = rows.flatMap((stretches, row) =>
      stretches
        .filter((each) => each.role === role)
        .map(({ from, to }): Bar => ({ x: [from, to], y: String(row + 1) })),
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
}
