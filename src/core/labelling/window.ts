import { type Bars, firstWhere } from '../bars';
import { InputError } from '../input-error';
import { millisecondsOf, parseHorizon } from '../options/horizon';
import { counted } from '../wording';

/** Finds where each bar's window ends. Bars must be asked for in rising order. */
export class Windows {
  private readonly bars: number;
  private readonly duration: number | null;
  private cursor = -1;

  constructor(
    private readonly time: Float64Array,
    horizon: string,
  ) {
    const parsed = parseHorizon(horizon);
    this.duration = millisecondsOf(parsed);
    this.bars = this.duration === null ? parsed.size : 0;
  }

  /** At or past `seriesEnd` where the data ends before the window does. */
  endOf(bar: number, seriesEnd: number): number {
    return this.duration === null ? bar + this.bars : this.firstAt(this.time[bar] + this.duration, bar, seriesEnd);
  }

  private firstAt(until: number, bar: number, seriesEnd: number): number {
    let end = this.cursor < bar ? search(this.time, until, bar + 1, seriesEnd) : Math.max(this.cursor, bar + 1);
    while (end < seriesEnd && this.time[end] < until) end++;
    return (this.cursor = end);
  }
}

function search(time: Float64Array, until: number, from: number, to: number): number {
  return firstWhere(from, to, (bar) => time[bar] >= until);
}

/** Refuses a horizon under which no bar at all could have a label. */
export function checkHorizon({ time, timed, series }: Bars, horizon: string): void {
  const inBars = parseHorizon(horizon).unit === 'bars';
  if (!inBars && !timed) {
    throw new InputError(
      `--horizon ${horizon} is a duration, but the file has no times. Give a count of bars.`,
      'horizon',
    );
  }
  const windows = new Windows(time, horizon);
  if (series.some(({ from, to }) => windows.endOf(from, to) < to)) return;
  const longest = series.reduce((most, { from, to }) => Math.max(most, to - from), 0);
  const data = `${series.length > 1 ? 'the longest series' : 'the file'} has ${counted(longest, 'bar')}`;
  throw new InputError(`--horizon ${horizon} is longer than the data: ${data}, so none can be labelled.`, 'horizon');
}
