import { isBlank, type DateOrder, type TimeFormat, type TimeUnit, Trait } from '../cells/cell-reader';
import { readTexts } from '../cells/readers';

export const DATE_ORDERS: readonly DateOrder[] = ['ymd', 'dmy', 'mdy'];

export function calendar(order: DateOrder): TimeFormat {
  return { kind: 'calendar', order, firstYear: 1950 };
}

/** The formats that read most of the sample, if any reads half of it. Several where the sample cannot tell. */
export function timeCandidates(sample: readonly string[]): TimeFormat[] {
  const cells = sample.map((cell) => cell.trim()).filter((cell) => !isBlank(cell));
  const numbers = cells.filter((cell) => /^-?\d+([.,]\d+)?(e\+?\d+)?$/i.test(cell));
  if (2 * numbers.length <= cells.length) return calendarCandidates(cells);

  const sizes = numbers.map((cell) => Math.abs(Number(cell.replace(',', '.')))).sort((a, b) => a - b);
  const size = sizes[sizes.length >> 1];
  const isMonth = (cell: string) => /^(18|19|20)\d\d(0[1-9]|1[0-2])$/.test(cell);
  if (numbers.every(isMonth) && new Set(numbers).size > 12) return [calendar('ym')];
  // 202401311530 is a date, 1706715000 is not, and 2001010100 may be either but is rare as seconds.
  const isDate = (cell: string) => /^(\d{4}|\d{6}|\d{8}|(19|20)\d{8}(\d\d|\d{4}|\d{7})?|(19|20)\d{6}\.0)$/.test(cell);
  const dates = numbers.every(isDate) ? calendarCandidates(numbers) : [];
  if (dates.length > 0 && readTexts(numbers, dates[0]).unreadable.count <= numbers.length / 10) return dates;
  const unit = unitOf(size);
  return unit ? [{ kind: 'epoch', unit }] : [];
}

/** Each unit covers the years from 1973 to 2262 in numbers of its own. */
export function unitOf(size: number): TimeUnit | undefined {
  if (size >= 10_000 && size < 80_000) return 'excel';
  if (size < 1e8) return undefined;
  return (['s', 'ms', 'us', 'ns'] as const).find((_, power) => size < 1e10 * 1000 ** power);
}

function calendarCandidates(cells: string[]): TimeFormat[] {
  const misses: number[] = [];
  for (const order of DATE_ORDERS) {
    const { unreadable, traits } = readTexts(cells, calendar(order));
    if (unreadable.count === 0 && cells.length > 0 && !(traits & Trait.orderMatters)) return [calendar(order)];
    misses.push(unreadable.count);
  }
  const fewest = Math.min(...misses);
  return 2 * fewest >= cells.length + 1 || cells.length === 0
    ? []
    : DATE_ORDERS.filter((_, at) => misses[at] === fewest).map(calendar);
}
