import { mostCommon } from '../cells/cell-kind';
import { type DecimalMark, isBlank, type TimeFormat, Trait } from '../cells/cell-reader';
import type { ColumnInfo } from '../layout/columns';
import type { Spelling } from '../price-file';
import type { RoleValues } from '../read-roles';
import { type Reading, SEPARATORS } from '../reading-options';

export function spellingOf(infos: ColumnInfo[], values: RoleValues, reading: Reading): Spelling {
  const { roles, columns, timeFormat, mark } = values;
  const { time, timeOfDay } = roles;
  const times = (time?.sample ?? []).flatMap((cell, row) =>
    isBlank(cell) ? [] : `${cell.trim()} ${timeOfDay?.sample[row].trim() ?? ''}`.trim(),
  );
  const pattern = timeOfDay ? null : (reading.timeFormat ?? null);
  return {
    separator: SEPARATORS[reading.separator ?? 'comma'],
    decimalMark: mark,
    thousandsMark: thousandsMarkOf(infos.filter(({ kind }) => kind === 'number').slice(0, 20), mark),
    strptime: timeFormat?.kind === 'calendar' ? strptimeOf(times, timeFormat) : pattern,
    epochUnit: timeFormat?.kind === 'epoch' ? timeFormat.unit : null,
    utc: [columns.time, columns.timeOfDay].some((column) => column && column.traits & Trait.zone),
  };
}

function thousandsMarkOf(columns: readonly ColumnInfo[], mark: DecimalMark): string | null {
  const grouped = mark === '.' ? /\d([,'’\s])\d{3}/ : /\d([.'’\s])\d{3}/;
  return mostCommon(columns.flatMap(({ sample }) => sample.flatMap((cell) => grouped.exec(cell)?.[1] ?? []))) ?? null;
}

const ENGLISH_MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const CLOCKS: readonly [RegExp, string][] = [
  [/^$/, ''],
  [/^(\D*)\d\d?(:?)\d\d\2\d\d([.,])\d+/, '$1%H$2%M$2%S$3%f'],
  [/^(\D*)\d\d?:\d\d:\d\d/, '$1%H:%M:%S'],
  [/^(\D*)\d{6}/, '$1%H%M%S'],
  [/^(\D*)\d\d?(:?)\d\d/, '$1%H$2%M'],
  [/^(\D*)\d\d?/, '$1%H'],
];

/** The pattern for Python's strptime that fits all these times; null where there is none. */
function strptimeOf(cells: readonly string[], format: TimeFormat & { kind: 'calendar' }): string | null {
  const patterns = new Set(cells.map((cell) => patternOf(cell, format.order)));
  // May is its own abbreviation.
  for (const pattern of patterns) if (pattern?.includes('%B')) patterns.delete(pattern.replace('%B', '%b'));
  return patterns.size === 1 ? [...patterns][0] : null;
}

function patternOf(cell: string, order: string): string | null {
  const compact = /^\d{6}(\d\d)?/.exec(cell);
  const parts = /^(\d+|[a-z]+)([-/., ]+)(\d+|[a-z]+)([-/., ]+)(\d+)/i.exec(cell);
  let date: string;
  if (compact)
    date = [...order].map((unit) => (unit === 'y' && (compact[1] || order === 'ym') ? '%Y' : `%${unit}`)).join('');
  else if (parts) {
    const fields = [parts[1], parts[3], parts[5]];
    if (fields.some((field) => /^(\d{3}|25\d\d)$/.test(field))) return null;
    const named = fields.findIndex((field) => /^\D/.test(field));
    if (named >= 0 && !ENGLISH_MONTH.test(fields[named])) return null;
    const yearFirst = /^\d{4}/.test(fields[0]) || (order === 'ymd' && fields[2].length !== 4);
    const units = yearFirst ? 'ymd' : (['mdy', 'dmy'][named] ?? order);
    const codes = fields.map((field, at) => {
      if (at === named) return field.length > 3 ? '%B' : '%b';
      return units[at] === 'y' && field.length === 4 ? '%Y' : `%${units[at]}`;
    });
    date = codes[0] + parts[2] + codes[1] + parts[4] + codes[2];
  } else return null;

  const rest = cell.slice((compact ?? parts)?.[0].length);
  const clock = CLOCKS.find(([shape]) => shape.test(rest));
  if (!clock || rest.includes('%')) return null;
  let time = rest.replace(...clock).replace(/(Z|[+-]\d\d:?\d\d)$/, '%z');
  if (/\b[ap]m\b/i.test(time)) time = time.replace(/\b[ap]m\b/i, '%p').replace('%H', '%I');
  return /\d/.test(time) ? null : date + time;
}
