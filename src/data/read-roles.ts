import type { Crew } from '../core/crew';
import { type CellFormat, type DecimalMark, type TimeFormat, Trait } from './cells/cell-reader';
import { guessMark, MARKS, settleMark } from './formats/settle-numbers';
import { guessClockFormat, settleClock } from './formats/settle-clock';
import { checkTimes, guessTimeFormat, settleTimes } from './formats/settle-times';
import { type PatternReader, patternReader } from './formats/time-pattern';
import type { Roles } from './layout/by-values';
import type { ColumnInfo } from './layout/columns';
import type { Layout } from './layout/find-layout';
import { findSymbolsByTimes, SYMBOL_FORMAT, type SymbolColumn, symbolsOf } from './layout/symbols';
import type { Role } from './price-file';
import { type Reading, SEPARATORS } from './reading-options';
import type { Column, ColumnRequest } from './table';

const PRICE_ROLES = ['close', 'open', 'high', 'low', 'adjustedClose'] as const;
/** So many other columns of numbers are asked about the decimal mark. */
const WITNESSES = 20;

/** The columns that have a role, read row by row in their settled formats. */
export interface RoleValues {
  /** Without those that turned out to be empty. */
  roles: Roles;
  columns: Partial<Record<Role, Column>>;
  /** Date and time of day together. */
  time: Float64Array | null;
  /** At most one of these two is set. */
  timeFormat: TimeFormat | null;
  timePattern: PatternReader | null;
  symbols: SymbolColumn | null;
  mark: DecimalMark;
  /** Other columns that were read on the way, in the format that each seemed to have. */
  readAhead: { request: ColumnRequest; column: Column }[];
}

/** Reads in one pass with the formats that the sample suggests, then holds them against all values. */
export async function readRoles(
  { table, infos, roles }: Layout,
  reading: Reading,
  crew: Crew,
  expected?: (name: string) => boolean,
): Promise<RoleValues> {
  const priceRoles = PRICE_ROLES.filter((role) => roles[role]);
  const prices = priceRoles.flatMap((role) => roles[role] ?? []);
  const free = infos.filter((info) => !info.isLabel && !Object.values(roles).includes(info));
  const others = free.filter(({ kind }) => kind === 'number').slice(0, WITNESSES);
  let mark = reading.decimalMark ? MARKS[reading.decimalMark] : guessMark(prices, others);
  const timePattern = roles.time && reading.timeFormat ? await patternReader(reading.timeFormat) : null;
  let timeFormat = roles.time && !timePattern ? guessTimeFormat(roles.time, reading) : null;

  const formats: Partial<Record<Role, CellFormat>> = {
    ...Object.fromEntries(priceRoles.map((role) => [role, { kind: 'number', mark }])),
    ...(roles.time && { time: timeFormat ?? { kind: 'text' } }),
    ...(roles.timeOfDay && { timeOfDay: guessClockFormat(roles.timeOfDay) }),
    ...(roles.symbol && { symbol: SYMBOL_FORMAT }),
  };
  const wanted = Object.entries(formats) as [Role, CellFormat][];
  const ahead = infos.filter(({ name }) => expected?.(name)).map((info) => likelyRequest(info, mark, timeFormat));
  const requests = wanted.map(([role, format]) => ({ column: roles[role]?.index ?? 0, format }));
  const read = await table.read([...requests, ...ahead], crew);
  const readAhead = ahead.map((request, at) => ({ request, column: read[requests.length + at] }));
  const columns: RoleValues['columns'] = Object.fromEntries(wanted.map(([role], at) => [role, read[at]]));

  if (!reading.decimalMark) {
    const first = { mark, columns: read.slice(0, prices.length) };
    const settled = settleMark(table, prices, others, first, SEPARATORS[reading.separator ?? 'comma']);
    priceRoles.forEach((role, at) => (columns[role] = settled.columns[at]));
    mark = settled.mark;
  }
  if (roles.time && columns.time) {
    if (timePattern) columns.time = timePattern(columns.time);
    if (timeFormat) {
      const first = { format: timeFormat, column: columns.time };
      ({ format: timeFormat, column: columns.time } = settleTimes(
        table,
        roles.time,
        first,
        reading.dateOrder !== undefined,
      ));
    }
    checkTimes(table, roles.time, columns.time, reading);
  }
  if (roles.timeOfDay && columns.timeOfDay) columns.timeOfDay = settleClock(table, roles.timeOfDay, columns.timeOfDay);
  for (const [role, { traits, unreadable }] of Object.entries(columns) as [Role, Column][]) {
    if (role !== 'close' && role !== 'time' && !(traits & Trait.value) && unreadable.count === 0) delete columns[role];
  }

  const time = columns.time?.values ?? null;
  const clock = columns.timeOfDay?.values;
  if (time && clock) for (let row = 0; row < time.length; row++) time[row] += clock[row];

  let { symbol } = roles;
  if (time && reading.symbolColumn === undefined && (columns.symbol?.texts.length ?? 0) < 2) {
    const found = findSymbolsByTimes(table, free, time);
    if (found) ({ info: symbol, column: columns.symbol } = found);
  }
  const symbols = symbol && columns.symbol ? symbolsOf(table, symbol, columns.symbol, time) : null;
  const used: Roles = Object.fromEntries(Object.entries({ ...roles, symbol }).filter(([role]) => role in columns));
  return { roles: used, columns, time, timeFormat, timePattern, symbols, mark, readAhead };
}

function likelyRequest({ index, name, kind }: ColumnInfo, mark: DecimalMark, times: TimeFormat | null): ColumnRequest {
  if (times && name.toLowerCase() === 'label_end') return { column: index, format: times };
  return { column: index, format: kind === 'text' ? { kind } : { kind: 'number', mark } };
}
