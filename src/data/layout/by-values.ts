import { Trait } from '../cells/cell-reader';
import { readTexts } from '../cells/readers';
import { timeCandidates } from '../formats/time-candidates';
import type { Role } from '../price-file';
import { TOP_ROWS } from '../table';
import type { ColumnInfo } from './columns';

export type Roles = Partial<Record<Role, ColumnInfo>>;

const CANDLE_ROLES = ['open', 'high', 'low', 'close'] as const;

/** The roles of columns that have no names. */
export function rolesByValues(columns: ColumnInfo[]): Roles {
  const time = timeByValues(columns);
  const after = time && columns.at(time.index + 1);
  const timeOfDay = after && (after.kind === 'clock' || holdsClockDigits(after, time)) ? after : undefined;
  const symbol = columns.slice(0, 3).find(({ kind }) => kind === 'text');
  const numbers = columns.filter((column) => column.kind === 'number' && column !== time && column !== timeOfDay);
  const roles = { time, timeOfDay, symbol, ...(findCandle(numbers, time, false) ?? { close: findLonePrice(numbers) }) };
  return Object.fromEntries(Object.entries(roles).filter(([, column]) => column));
}

/** The first column of spelled dates; failing that, of numbers that are more likely times than volumes or ids. */
export function timeByValues(columns: ColumnInfo[]): ColumnInfo | undefined {
  const spelled = columns.find((column) => column.kind === 'date' && holdsTimes(column));
  if (spelled) return spelled;
  const counted = columns.filter((column) => {
    if (column.kind !== 'number' || !column.sample.some((cell) => /^\s*\d{8}/.test(cell))) return false;
    const [format] = timeCandidates(column.sample);
    const times = sampleTimes(column);
    const least = Date.UTC(format?.kind === 'epoch' ? 1990 : 1900, 0);
    const top = times.slice(0, TOP_ROWS);
    const ordered = [1, -1].some((way) => top.every((time, row) => row === 0 || way * (time - top[row - 1]) >= 0));
    return (
      times.length > 0 &&
      (ordered || column.index === 0) &&
      times.every((time) => time >= least && time < Date.UTC(2050, 0))
    );
  });
  // The id of a trade may pass for seconds, but not for milliseconds.
  return counted.find(({ sample }) => /^\s*\d{13}/.test(sample[0])) ?? counted.at(0);
}

export function holdsTimes({ kind, sample }: ColumnInfo): boolean {
  return (kind === 'date' || kind === 'number') && timeCandidates(sample).length > 0;
}

function sampleTimes({ sample }: ColumnInfo): Float64Array {
  const [format] = timeCandidates(sample);
  return format ? readTexts(sample, format).values.filter((time) => !Number.isNaN(time)) : new Float64Array();
}

/** In trades and quotes the price is the first column with decimals. Two alike are bid and ask; more are unclear. */
function findLonePrice(numbers: ColumnInfo[]): ColumnInfo | undefined {
  const moving = numbers.filter((column) => !isCounter(column));
  const fractional = moving.filter(({ sample }) => sample.some((cell) => /[.,]/.test(cell)));
  const [first, ...others] = fractional.length > 0 ? fractional : moving;
  const level = (column: ColumnInfo) => sampleNumbers(column).find(Boolean) ?? NaN;
  return first && others.filter((other) => Math.abs(level(other) / level(first) - 1) < 0.2).length < 2
    ? first
    : undefined;
}

/** Whether the column holds times such as 93000, beside dates without a time. */
function holdsClockDigits(column: ColumnInfo, dates: ColumnInfo): boolean {
  const cells = column.sample.map((cell) => cell.trim());
  if (timeCandidates(dates.sample)[0].kind === 'epoch' || !cells.every((cell) => /^\d{1,6}$/.test(cell))) return false;
  const digits = Math.max(...cells.map((cell) => cell.length)) > 4 ? 6 : 4;
  const repeats = new Set(dates.sample).size < dates.sample.length || cells.every((cell) => /^0+$/.test(cell));
  return repeats && readTexts(cells, { kind: 'clock', digits }).unreadable.count === 0;
}

/** The sample's numbers, by the decimal mark that reads more of them. */
function sampleNumbers({ sample }: ColumnInfo): Float64Array {
  const point = readTexts(sample, { kind: 'number', mark: '.' });
  if (point.unreadable.count === 0 && point.traits & Trait.provesMark) return point.values;
  const comma = readTexts(sample, { kind: 'number', mark: ',' });
  return (comma.unreadable.count < point.unreadable.count ? comma : point).values;
}

/** Row numbers and constants. */
export function isCounter(column: ColumnInfo): boolean {
  const cells = column.sample.slice(0, TOP_ROWS);
  const steps = cells.slice(1).map((cell, row) => Number(cell) - Number(cells[row]));
  return (
    cells.length > 2 &&
    cells.every((cell) => /^\d+$/.test(cell)) &&
    steps.every((step) => step === steps[0] && Math.abs(step) <= 1)
  );
}

/**
 * The first four columns in a row of which one is always the highest and one the lowest. Of the other two, the open is
 * the one that lies nearer to the other's value a bar earlier. Where that is unclear it is the first, unless `proven`.
 */
export function findCandle(numbers: ColumnInfo[], time: ColumnInfo | undefined, proven: boolean): Roles | undefined {
  if (numbers.length < 4) return undefined;
  const values = numbers.slice(0, 8).map(sampleNumbers);
  for (let first = 0; first + 4 <= values.length; first++) {
    const four = values.slice(first, first + 4);
    const rows = Array.from(four[0], (_, row) => four.map((column) => column[row])).filter((row) => row.every(Boolean));
    const mostly = (holds: (row: number[]) => boolean) => rows.filter(holds).length > 0.8 * rows.length;
    const high = [1, 2, 0, 3].find((at) => mostly((row) => row[at] === Math.max(...row)));
    const low = [2, 3, 1, 0].find((at) => at !== high && mostly((row) => row[at] === Math.min(...row)));
    if (high === undefined || low === undefined || !mostly((row) => row[high] - row[low] < Math.abs(row[high]) / 2))
      continue;

    let [open, close] = [0, 1, 2, 3].filter((at) => at !== high && at !== low);
    const inOrder = isNewestFirst(time) ? rows.slice(0, TOP_ROWS).reverse() : rows.slice(0, TOP_ROWS);
    const gaps = (from: number, to: number) =>
      inOrder.slice(1).reduce((sum, row, at) => sum + Math.abs(row[to] - inOrder[at][from]), 0);
    const ratio = inOrder.length < 8 ? 1 : gaps(close, open) / gaps(open, close);
    // Open, high, low, close is so usual that it takes more to overturn it.
    if (ratio > (high === 1 && low === 2 && !proven ? 3 : 1.5)) [open, close] = [close, open];
    else if (proven && !(ratio < 1 / 1.5)) return undefined;
    // An average between its bands follows the close too, but from further off.
    if (proven && gaps(close, open) >= gaps(close, close)) return undefined;
    const at = (place: number) => numbers[first + place];
    return { open: at(open), high: at(high), low: at(low), close: at(close) };
  }
  return undefined;
}

/** The candle that the values prove around the roles that are `known`, where no name speaks against it. */
export function completeCandle(known: Roles, numbers: ColumnInfo[], time: ColumnInfo | undefined): Roles | undefined {
  const fits = (role: Role, column: ColumnInfo) =>
    known[role]
      ? known[role] === column
      : column.meanings.length === 0 || column.meanings.some((meaning) => meaning.role === role);
  const candidates = numbers.filter((column) => CANDLE_ROLES.some((role) => fits(role, column)));
  const close = candidates.findIndex((column) => column === known.close);
  for (let first = Math.max(close - 3, 0); first <= close; first++) {
    const candle = findCandle(candidates.slice(first, first + 4), time, true);
    if (candle && CANDLE_ROLES.every((role) => candle[role] && fits(role, candle[role]))) return candle;
  }
  return undefined;
}

function isNewestFirst(time: ColumnInfo | undefined): boolean {
  const times = time ? sampleTimes(time) : [];
  return times[0] > times[times.length - 1];
}
