import type { BarColumns, Bars } from '../bars';
import { shared } from '../crew';
import { InputError } from '../input-error';
import { type Distance, normalizeThreshold, parseDistance } from '../options/distance';
import { splitRule } from '../options/rule';
import { logReturn } from '../prices';
import { Ruler, type Scales } from '../volatility/ruler';

const FLAG_WORDS = { true: 1, false: 0, yes: 1, no: 0, long: 1, short: -1, buy: 1, sell: -1 };

export function normalizeEvents(text: string): string {
  const [kind, argument] = splitRule(text);
  if ((kind === 'all' || kind === 'non-overlapping') && argument === '') return kind;
  if (kind === 'every' && /^[1-9]\d{0,8}$/.test(argument)) return `every:${argument}`;
  if (kind === 'column' && argument !== '') return `column:${argument}`;
  if (kind === 'cusum' && argument !== '') return `cusum:${normalizeThreshold(argument)}`;
  throw new InputError(`"${text}" is not one of all, every:N (from 1), non-overlapping, cusum:DISTANCE, column:NAME.`);
}

/** 1 for each bar that is an event, or null where any may be: `non-overlapping` is settled while labelling. */
export function findEvents(
  rule: string,
  bars: Bars,
  columns: BarColumns,
  scalesFor: (distance: Distance) => Scales,
): Uint8Array | null {
  const [kind, argument] = splitRule(rule);
  if (argument === '') return null;
  const events = shared(Uint8Array, bars.close.length);
  if (kind === 'every') {
    const step = Number(argument);
    for (const { from, to } of bars.series) for (let bar = from; bar < to; bar += step) events[bar] = 1;
  } else if (kind === 'column') {
    const flags = columns.numbersOrWords(argument, FLAG_WORDS);
    for (let bar = 0; bar < flags.length; bar++) events[bar] = flags[bar] ? 1 : 0;
  } else {
    const distance = parseDistance(argument);
    markCusum(bars, new Ruler(distance, scalesFor(distance)), events);
  }
  return events;
}

/** The symmetric CUSUM filter: an event wherever log returns have added up to the distance, one way or the other. */
function markCusum({ close, series }: Bars, ruler: Ruler, events: Uint8Array): void {
  for (const { from, to } of series) {
    let rise = 0;
    let fall = 0;
    for (let bar = from + 1; bar < to; bar++) {
      const limit = ruler.at(bar, close[bar]) / close[bar];
      if (Number.isNaN(limit) || close[bar] <= 0) continue;
      const change = logReturn(close, bar);
      rise = Math.max(0, rise + change);
      fall = Math.min(0, fall + change);
      if (fall < -limit) fall = 0;
      else if (rise > limit) rise = 0;
      else continue;
      events[bar] = 1;
    }
  }
}
