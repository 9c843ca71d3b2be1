import { InputError } from '../../core/input-error';
import { flagOf } from '../../core/options/option';
import { quote } from '../../core/wording';
import { type TimeFormat, Trait } from '../cells/cell-reader';
import { DAY } from '../cells/epoch-reader';
import type { ColumnInfo } from '../layout/columns';
import type { Reading } from '../reading-options';
import { type Column, placeOf, type Table } from '../table';
import { calendar, DATE_ORDERS, timeCandidates } from './time-candidates';

/** Twelve dates may be the days of one month as well as the months of one year. */
const FEWEST_STEPS = 12;

export interface Times {
  format: TimeFormat;
  column: Column;
}

/** The format to read a column of times with first. */
export function guessTimeFormat(
  info: ColumnInfo,
  { timeUnit, dateOrder }: Pick<Reading, 'timeUnit' | 'dateOrder'>,
): TimeFormat {
  if (timeUnit) return { kind: 'epoch', unit: timeUnit };
  const [guess = calendar('ymd')] = timeCandidates(info.sample);
  return dateOrder && guess.kind === 'calendar' ? calendar(dateOrder) : guess;
}

/** Holds a first reading against all the column's values, and reads it again if they speak for another format. */
export function settleTimes(table: Table, info: ColumnInfo, first: Times, orderIsGiven: boolean): Times {
  return settleCentury(
    table,
    info,
    first.format.kind === 'calendar' && !orderIsGiven ? settleOrder(table, info, first) : first,
  );
}

/** A few unreadable times are the rows' fault. Most of them are the format's. */
export function checkTimes(table: Table, info: ColumnInfo, { unreadable, values }: Column, reading: Reading): void {
  if (2 * unreadable.count <= values.length) return;
  const [row] = unreadable.first;
  const given = (['timeFormat', 'timeUnit', 'dateOrder'] as const).find((option) => reading[option] !== undefined);
  const advice = given
    ? ` with ${flagOf(given)} ${quote(reading[given] ?? '')}`
    : '. Give its pattern with --time-format, another column with --time-column, or "--time-column none" for file order';
  const cell = `${quote(table.cell(row, info.index))} in column ${quote(info.name)}`;
  throw new InputError(`${placeOf(table, row)}: ${cell} cannot be read as a time${advice}.`, given ?? 'timeFormat');
}

function settleOrder(table: Table, info: ColumnInfo, first: Times): Times {
  const { traits, unreadable } = first.column;
  if (unreadable.count === 0 && (!(traits & Trait.orderMatters) || timeCandidates(info.sample).length === 1))
    return first;

  const readings = DATE_ORDERS.map(calendar).map((format) =>
    orderOf(format) === orderOf(first.format)
      ? first
      : { format, column: table.readNow({ column: info.index, format }) },
  );
  const fewest = Math.min(...readings.map(({ column }) => column.unreadable.count));
  let best = readings.filter(({ column }) => column.unreadable.count === fewest);
  best = best.filter((each, at) => best.slice(0, at).every((other) => firstDifference(each, other) >= 0));

  // Dates that only another order can read: a spreadsheet has swapped some days and months, and which is not known.
  for (const other of readings.filter(({ format }) => orderOf(format) !== 'ymd' && orderOf(best[0].format) !== 'ymd')) {
    const row = best[0].column.unreadable.first.find((each) => !Number.isNaN(other.column.values[each]));
    if (row !== undefined)
      throw askForOrder(
        table,
        info,
        row,
        [best[0], other],
        'does not have the order of day and month that other rows have',
      );
  }

  if (best.length > 1) best = mostOrderly(best);
  // No country writes the month first with points.
  if (best.length > 1 && info.sample.some((cell) => /^\s*\d\d?\.\d\d?\./.test(cell)))
    best = best.filter(({ format }) => orderOf(format) !== 'mdy');
  if (best.length > 1 && info.sample.some((cell) => /^\s*\d\d?(\W[a-z]{3}|\.\d\d?\.|\/)/i.test(cell)))
    best = best.filter(({ format }) => orderOf(format) !== 'ymd');
  if (best.length === 1) return best[0];
  throw askForOrder(
    table,
    info,
    firstDifference(best[0], best[1]),
    best,
    'can be read in more than one order, and no other row settles it',
  );
}

function orderOf(format: TimeFormat): string {
  return format.kind === 'calendar' ? format.order : '';
}

function firstDifference(a: Times, b: Times): number {
  return a.column.values.findIndex((time, row) => !Object.is(time, b.column.values[row]));
}

/** Over many dates, a wrong order shows: it leaves holes of most of a month or a year between short runs. */
function mostOrderly(readings: Times[]): Times[] {
  const shapes = readings.map(({ column }) => {
    const days = new Set<number>();
    for (const time of column.values) if (!Number.isNaN(time)) days.add(Math.floor(time / DAY));
    const sorted = Float64Array.from(days).sort();
    const steps = sorted
      .slice(1)
      .map((day, at) => day - sorted[at])
      .sort();
    const unevenness = steps.length < FEWEST_STEPS ? NaN : steps[steps.length - 1] / steps[steps.length >> 2];
    return { unevenness, span: sorted[sorted.length - 1] - sorted[0] };
  });
  const evenest = Math.min(...shapes.map(({ unevenness }) => unevenness));
  const even = shapes.filter(({ unevenness }) => !(unevenness > 5 * evenest));
  // One that takes the days of a month for as many years is even too, but far-fetched.
  const shortest = Math.min(...even.map(({ span }) => span));
  return readings.filter((_, at) => even.includes(shapes[at]) && !(evenest > 0 && shapes[at].span > 100 * shortest));
}

function askForOrder(table: Table, info: ColumnInfo, row: number, readings: Times[], cause: string): InputError {
  const cell = quote(table.cell(row, info.index));
  const choices = readings.map(({ format, column }) => {
    const time = column.values[row];
    const date = Number.isNaN(time) ? 'no date' : new Date(time).toUTCString().slice(5, 16).replace(/^0/, '');
    return { value: orderOf(format), meaning: `${cell} is ${date}` };
  });
  const flags = choices.map(({ value }) => `--date-order ${value}`).join(' or ');
  return new InputError(`${placeOf(table, row)}: the date ${cell} ${cause}. Use ${flags}.`, 'dateOrder', choices);
}

/** Two-digit years start in 1950, unless the column runs through 49 and 50: then they start after the years it lacks. */
function settleCentury(table: Table, info: ColumnInfo, times: Times): Times {
  const { format, column } = times;
  if (format.kind !== 'calendar' || !(column.traits & Trait.shortYear)) return times;
  const late = Date.UTC(2049, 0);
  if (!column.values.some((time) => time >= late)) return times;
  const years = new Set(Array.from(column.values, (time) => new Date(time).getUTCFullYear()));
  let firstYear = 1949;
  while (years.has(firstYear + 99) && firstYear > 1900) firstYear--;
  const earlier = { ...format, firstYear };
  return { format: earlier, column: table.readNow({ column: info.index, format: earlier }) };
}
