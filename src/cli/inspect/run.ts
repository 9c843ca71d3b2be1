import { flagOf, pickValues, type RawValues } from '../../core/options/option';
import { counted, formatCount, formatPrice } from '../../core/wording';
import type { PriceFile } from '../../data/price-file';
import { READING_OPTIONS } from '../../data/reading-options';
import { Study } from '../../engine/study';
import { ThreadCrew } from '../../engine/threads/thread-crew';
import { columns, describeNote, print, printJson } from '../terminal';

const MOST_SERIES_SHOWN = 20;

export async function runInspect(path: string, flags: RawValues): Promise<void> {
  const { file } = await Study.open({ path }, pickValues(READING_OPTIONS, flags), new ThreadCrew());
  const { columns, reading, rowCount: rows, notes } = file;
  if (flags.json)
    printJson({ columns, reading, rows, notes: notes.map(({ message }) => message), series: seriesOf(file) });
  else print(describeFile(file));
}

function seriesOf({ bars: { series, time, timed, close }, spelling }: PriceFile) {
  const iso = (bar: number) =>
    timed ? new Date(time[bar]).toISOString().replace(/(\.000)?Z$/, spelling.utc ? 'Z' : '') : null;
  return series.map(({ symbol, from, to, highLow }) => ({
    symbol,
    bars: to - from,
    firstTime: iso(from),
    lastTime: iso(to - 1),
    firstClose: close[from],
    lastClose: close[to - 1],
    highLow,
  }));
}

function describeFile(file: PriceFile): string[] {
  const series = seriesOf(file);
  const when = (time: string | null) => time?.replace(/T00:00:00$/, '') ?? '';
  const table = series
    .slice(0, MOST_SERIES_SHOWN)
    .map((each) => [
      each.symbol ?? '-',
      formatCount(each.bars),
      when(each.firstTime),
      when(each.lastTime),
      formatPrice(each.firstClose),
      formatPrice(each.lastClose),
      each.highLow ? 'yes' : 'no',
    ]);
  const roles = Object.entries(file.columns).map(([role, name]) => `${flagOf(role).slice(2)} "${name}"`);
  const choices = Object.entries(file.reading).filter(([name, value]) => !name.endsWith('Column') && value !== true);
  return [
    `${file.path}: ${counted(file.rowCount, 'row')}, ${counted(file.bars.close.length, 'bar')}`,
    `Columns: ${roles.join(', ')}`,
    `Read as: ${choices.map(([name, value]) => (value === false ? flagOf(name).replace('--', '--no-') : `${flagOf(name)} ${value}`)).join(' ')}`,
    ...columns([['symbol', 'bars', 'from', 'to', 'first close', 'last close', 'high-low'], ...table], 'lrllrrl').map(
      (line) => `  ${line}`,
    ),
    ...(series.length > table.length
      ? [`  and ${formatCount(series.length - table.length)} more: --json lists all`]
      : []),
    ...file.notes.map(describeNote),
  ];
}
