import { describeGap, describeScheme, splitRows } from '../../core/folds/wording';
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
  const times = formatTimes(
    folds.flatMap(({ from, to }) => [from, to - 1].map((label) => wallClock(file, timeline.bar[label]))),
    file.bars.timed,
  );
  const periods = folds.map((_, fold) => `${times[2 * fold]} to ${times[2 * fold + 1]}`);
  const table = splitRows(options, splits.slice(0, MOST_SPLITS_SHOWN), periods);
  const alignment = table[0].map((title) => (title.includes(' ') ? 'l' : 'r')).join('');
  const hidden = splits.length - MOST_SPLITS_SHOWN;
  return [
    `${file.path}: ${counted(timeline.start.length, 'label')}, ${describeScheme(options, splits.length)}`,
    ...columns(table, alignment).map((line) => `  ${line}`),
    ...(hidden > 0 ? [`  and ${formatCount(hidden)} more: --out writes all`] : []),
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
