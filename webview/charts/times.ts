import { counted, formatCount } from '../../src/core/wording';
import type { FileFacts } from '../../src/engine/views/facts';

/** Times come as the file's own clock shows them, counted as if that were UTC. */

export type Clock = Pick<FileFacts, 'timed' | 'barSeconds'>;

export const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const DAY = 86_400;
const UNITS = { day: DAY, hour: 3600, minute: 60, second: 1 };
const SPACINGS: Record<number, string> = { [UNITS.hour]: 'hourly', [DAY]: 'daily', [7 * DAY]: 'weekly' };

/** As finely as the bars are spaced. */
export function formatTime(time: number, { timed, barSeconds }: Clock): string {
  if (!timed) return `bar ${formatCount(time + 1)}`;
  const seconds = barSeconds ?? 1;
  const length = seconds >= DAY * 0.9 ? 10 : seconds >= 60 ? 16 : seconds >= 1 ? 19 : 23;
  return new Date(time).toISOString().slice(0, length).replace('T', ' ');
}

/** Only as finely as tells `times` apart on an axis. */
export function axisTimes(times: readonly number[], clock: Clock): string[] {
  if (!clock.timed) return times.map((time) => formatCount(time + 1));
  const days = (times[times.length - 1] - times[0]) / 1000 / DAY;
  const day = (time: number) => `${new Date(time).getUTCDate()} ${MONTHS[new Date(time).getUTCMonth()]}`;
  if (days > 200) return times.map((time) => formatTime(time, clock).slice(0, 7));
  return times.map((time) => (days > 12 ? day(time) : day(time) + formatTime(time, clock).slice(10)));
}

/** Reads "2020", "2020-03", "2020-03-16" or "2020-03-16 14:30", or a bar's number where there are no times. */
export function parseTime(text: string, { timed }: Clock): number | undefined {
  if (!timed) return /^\d[\d,]*$/.test(text.trim()) ? Number(text.replaceAll(',', '')) - 1 : undefined;
  if (!/^\d{4}([-/.]\d\d?){0,2}([ T]+\d\d?(:\d\d){0,2})?$/.test(text.trim())) return undefined;
  const [year, month = 1, day = 1, ...clock] = text.trim().split(/\D+/).map(Number);
  const time = Date.UTC(year, month - 1, day, ...clock);
  const date = new Date(time);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? time : undefined;
}

/** "3,379 daily bars", "25,920 bars of 5 minutes". */
export function describeBars(count: number, { barSeconds }: Clock): string {
  if (barSeconds === null) return counted(count, 'bar');
  const days = Math.round(barSeconds / DAY);
  const name = days >= 28 && days <= 31 ? 'monthly' : SPACINGS[barSeconds];
  if (name) return counted(count, `${name} bar`);
  const [unit = '', size] = Object.entries(UNITS).find(([, size]) => barSeconds % size === 0) ?? [];
  return counted(count, 'bar') + (size ? ` of ${counted(barSeconds / size, unit)}` : '');
}
