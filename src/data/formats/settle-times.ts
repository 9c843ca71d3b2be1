import { InputError } from '../../core/input-error';
import { flagOf } from '../../core/options/option';
import { quote } from '../../core/wording';
import { type TimeFormat, type TimeUnit, Trait } from '../cells/cell-reader';
import { DAY } from '../cells/epoch-reader';
import { readTexts } from '../cells/readers';
import type { ColumnInfo } from '../layout/columns';
import type { Reading } from '../reading-options';
import { type Column, placeOf, type Table } from '../table';
import { calendar, DATE_ORDERS, timeCandidates, unitOf } from './time-candidates';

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
  if (first.format.kind === 'calendar') {
    return settleCentury(table, info, orderIsGiven ? first : settleOrder(table, info, first));
  }
  checkUnit(table, info, first.column, first.format.unit);
  return first;
}

/** Files that were joined may count in two units. The finer one is then out of range, or the coarser falls in 1970. */
function checkUnit(table: Table, info: ColumnInfo, { values, unreadable }: Column, unit: TimeUnit): void {
  if (unit === 'excel' || unreadable.count === values.length) return;
  const [spring, modern] = [Date.UTC(1970, 4), Date.UTC(1990, 0)];
  let [early, between] = [-1, false];
  for (let row = values.length - 1; row >= 0; row--) {
    if (!(values[row] < modern)) continue;
    if (values[row] < spring) early = row;
    else between = true;
  }
  for (const row of [...(early < 0 || between ? [] : [early]), ...unreadable.first]) {
    const cell = table.cell(row, info.index);
    const own = unitOf(Number(cell));
    if (!own || own === unit || own === 'excel' || !values.some((time) => time >= modern)) continue;
    throw new InputError(
      `${placeOf(table, row)}: the time ${quote(cell)} counts ${own} since 1970, and other rows count ${unit}. Convert the column to one unit.`,
    );
  }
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
  if (traits & Trait.orderMatters) checkSwapped(table, info, first);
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

/** A spreadsheet that expects the other order leaves 13/01/2024 as text, and turns 12/01/2024 into 2024-12-01. */
function checkSwapped(table: Table, info: ColumnInfo, { format, column }: Times): void {
  const isYearFirst = (cell: string) => /^\s*\d{4}\D/.test(cell);
  if (!info.sample.some(isYearFirst) || info.sample.every(isYearFirst)) return;
  const times = readTexts(info.sample, format).values;
  const isSplitAt12 = (cell: string, at: number) => isYearFirst(cell) === new Date(times[at]).getUTCDate() <= 12;
  const steps = new Set(times.slice(1).map((time, at) => Math.sign(time - times[at])));
  if (!info.sample.every(isSplitAt12) || !steps.has(1) || !steps.has(-1)) return;
  const row = column.values.findIndex((_, each) => isYearFirst(table.cell(each, info.index)));
  throw new InputError(
    `${placeOf(table, row)}: a spreadsheet seems to have swapped day and month in dates such as ${quote(table.cell(row, info.index))}. Export the file again, or use --date-order ${orderOf(format)} to take them as written.`,
    'dateOrder',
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
