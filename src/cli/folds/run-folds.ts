import { describeGap, describeScheme } from '../../core/folds/wording';
import { counted, formatCount } from '../../core/wording';
import { foldsJson, type FoldsReport, splitFile } from '../../engine/folds/folds-job';
import { ThreadCrew } from '../../engine/threads/thread-crew';
import { wallClock } from '../../engine/views/wall-clock';
import { columns } from '../terminal';
import { deliver, type OutputFlags } from './deliver';

const MOST_SPLITS_SHOWN = 30;

export async function runFolds(path: string, flags: OutputFlags): Promise<void> {
  const report = await splitFile(path, flags, new ThreadCrew());
  await deliver(flags, report.file.path, describeFolds(report), () => foldsJson(report));
}

function describeFolds({ file, splitter, splits }: FoldsReport): string[] {
  const { options, folds, timeline } = splitter;
  const roles = (['train', 'purged', 'gap', 'embargo', 'test'] as const).filter(
    (role) => role === 'purged' || splits.some(({ counts }) => counts[role] > 0),
  );
  const times = formatTimes(
    folds.flatMap(({ from, to }) => [from, to - 1].map((label) => wallClock(file, timeline.bar[label]))),
    file.bars.timed,
  );
  const combinatorial = options.scheme === 'combinatorial';
  const rows = splits
    .slice(0, MOST_SPLITS_SHOWN)
    .map(({ testFolds, counts }, index) => [
      String(index + 1),
      ...roles.map((role) => formatCount(counts[role])),
      combinatorial ? testFolds.map((fold) => fold + 1).join(', ') : times.slice(2 * index, 2 * index + 2).join(' to '),
    ]);
  const table = [['split', ...roles, combinatorial ? 'test folds' : 'test period'], ...rows];
  return [
    `${file.path}: ${counted(timeline.start.length, 'label')}, ${describeScheme(options, splits.length)}`,
    ...columns(table, `${'r'.repeat(roles.length + 1)}l`).map((line) => `  ${line}`),
    ...(splits.length > rows.length
      ? [`  and ${formatCount(splits.length - rows.length)} more: --out writes all`]
      : []),
    ...(options.gap === undefined ? [] : [describeGap(options.gap, splits)]),
  ];
}

/** All alike, and as short as the finest of them allows. In a file without times, they are places of bars. */
function formatTimes(times: number[], timed: boolean): string[] {
  if (!timed) return times.map((place) => `bar ${formatCount(place + 1)}`);
  const whole = (unit: number) => times.every((time) => time % unit === 0);
  const length = whole(86_400_000) ? 10 : whole(60_000) ? 16 : 19;
  return times.map((time) => new Date(time).toISOString().slice(0, length).replace('T', ' '));
}
