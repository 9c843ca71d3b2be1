import type { Bars } from '../../core/bars';
import { barSeconds } from '../../core/spacing';

const MOST_TIMEFRAMES = 3;
const LEAST_STEP = 3;
/** With fewer coarse bars, its indicators would hardly have warmed up when the file ends. */
const FEWEST_COARSE_BARS = 60;

/** A coarser kind of bar: so many minutes, a period of the calendar, or so many of the file's own bars. */
export interface Timeframe {
  name: string;
  unit: 'minutes' | 'weeks' | 'months' | 'bars';
  size: number;
}

const SECONDS = { minutes: 60, weeks: 604_800, months: 2_629_800, bars: 1 };
const BY_CLOCK: Timeframe[] = [
  { name: '1min', unit: 'minutes', size: 1 },
  { name: '5min', unit: 'minutes', size: 5 },
  { name: '15min', unit: 'minutes', size: 15 },
  { name: '1h', unit: 'minutes', size: 60 },
  { name: '4h', unit: 'minutes', size: 240 },
  { name: 'day', unit: 'minutes', size: 1440 },
  { name: 'week', unit: 'weeks', size: 1 },
  { name: 'month', unit: 'months', size: 1 },
  { name: 'quarter', unit: 'months', size: 3 },
  { name: 'year', unit: 'months', size: 12 },
];
const BY_COUNT = [4, 16, 64].map((size): Timeframe => ({ name: `${size}bars`, unit: 'bars', size }));

/** The next few that are coarser than the file's bars, as far as the file is long enough for them, and at least one. */
export function timeframesFor(bars: Bars, byClock: boolean): Timeframe[] {
  const seconds = byClock ? barSeconds(bars) : null;
  const extent = ({ from, to }: { from: number; to: number }) =>
    seconds === null ? to - from : (bars.time[to - 1] - bars.time[from]) / 1000;
  const longest = bars.series.reduce((most, series) => Math.max(most, extent(series)), 0);
  const chosen: Timeframe[] = [];
  let finest = seconds ?? 1;
  for (const timeframe of seconds === null ? BY_COUNT : BY_CLOCK) {
    const length = timeframe.size * SECONDS[timeframe.unit];
    // Months differ in length, hence the slack.
    if (length < 0.95 * LEAST_STEP * finest) continue;
    if (chosen.length === MOST_TIMEFRAMES || (chosen.length > 0 && longest < FEWEST_COARSE_BARS * length)) break;
    chosen.push(timeframe);
    finest = length;
  }
  return chosen.length > 0 ? chosen : timeframesFor(bars, false);
}
