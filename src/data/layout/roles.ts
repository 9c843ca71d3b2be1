import { InputError } from '../../core/input-error';
import { list, quote } from '../../core/wording';
import type { Role } from '../price-file';
import { NO_COLUMN, type Reading } from '../reading-options';
import { TOP_ROWS } from '../table';
import { completeCandle, findCandle, holdsTimes, isCounter, type Roles, timeByValues } from './by-values';
import { type ColumnInfo, findColumn } from './columns';

/** Qualifiers of one instrument's prices, the preferred first. Charts of currencies show the bid. */
export const QUOTE_SIDES = ['', 'mid', 'bid', 'ask', 'offer'];

/** The columns whose names give them `role`, best first. */
function named(columns: readonly ColumnInfo[], role: Role, accept: (qualifier: string) => boolean): ColumnInfo[] {
  const rankOf = ({ meanings }: ColumnInfo) => {
    const meaning = meanings.find((each) => each.role === role && accept(each.qualifier.toLowerCase()));
    return meaning ? meaning.rank + (meaning.qualifier ? 1000 : 0) : Infinity;
  };
  return columns.filter((column) => rankOf(column) < Infinity).sort((a, b) => rankOf(a) - rankOf(b));
}

/** The user's choice for a role: a column, null for none, or undefined if it is left to us. */
function chosen(
  file: string,
  columns: readonly ColumnInfo[],
  reading: Reading,
  role: Role,
): ColumnInfo | null | undefined {
  const name = reading[`${role}Column`];
  if (name === undefined) return undefined;
  const none = name === '' || (name.toLowerCase() === NO_COLUMN && !columns.some((column) => column.name === name));
  return none ? null : findColumn(file, columns, name, `${role}Column`);
}

/** The columns that say when a row is, and of what. */
export function findKeys(file: string, all: readonly ColumnInfo[], reading: Reading): Roles {
  const columns = all.filter((column) => !column.isLabel);
  const pick = (role: Role, find: () => ColumnInfo | undefined) => {
    const choice = chosen(file, all, reading, role);
    return choice === undefined ? find() : (choice ?? undefined);
  };
  const time = pick('time', () => findTime(file, columns, reading));
  const others = columns.filter((column) => column !== time && column.kind !== 'blank');
  const timeOfDay = time && pick('timeOfDay', () => findTimeOfDay(others, time));
  const symbol = pick('symbol', () => findSymbol(others.filter((column) => column !== timeOfDay)));
  return { time, timeOfDay, symbol };
}

function findTime(file: string, columns: ColumnInfo[], { timeFormat, timeUnit }: Reading): ColumnInfo | undefined {
  const plainly = named(columns, 'time', (qualifier) => qualifier === '');
  const hinted = columns.filter(({ name, meanings }) => meanings.length === 0 && /date|time|yymmdd/i.test(name));
  const isDeadline = ({ name }: ColumnInfo) => /exp|xpry|matur|deliver/i.test(name);
  const byName = [...named(columns, 'time', () => true), ...hinted].filter(
    (column) => !isDeadline(column) && holdsTimes(column),
  );
  // Of a date and a full time, the full time.
  const distinct = ({ sample }: ColumnInfo) => new Set(sample).size;
  const best =
    byName.find((column) => plainly.includes(column) && distinct(column) > 1.2 * distinct(byName[0])) ?? byName.at(0);
  const parts = ['year', 'month', 'day'].flatMap(
    (part) => columns.find(({ name }) => name.toLowerCase() === part) ?? [],
  );
  const unnamed = columns.filter(({ kind, meanings }) => kind === 'date' || meanings.length === 0);
  const time =
    (parts.length > 1 && best === parts[0] ? undefined : best) ??
    timeByValues(unnamed.filter((column) => !isDeadline(column))) ??
    timeByValues(unnamed.filter(isDeadline)) ??
    // Times that cannot be read are a fault to report, or have a format that the user gave.
    plainly.find(
      (column) => (timeFormat ?? timeUnit ?? ['text', 'date'].includes(column.kind)) && !parts.includes(column),
    );
  if (!time) checkFileOrder(file, parts.length > 1 ? parts : plainly.slice(0, 1));
  return time;
}

/** Without times the rows are taken in file order, which must not run against the numbers that stand in for them. */
function checkFileOrder(file: string, counts: ColumnInfo[]): void {
  const numberAt = (cell = '') => parseFloat(cell.replaceAll(':', ''));
  const steps = counts.map(({ sample }) => numberAt(sample.slice(0, TOP_ROWS).at(-1)) - numberAt(sample[0]));
  if (!((steps.find(Boolean) ?? 0) < 0)) return;
  const names = list(counts.map(({ name }) => quote(name)));
  throw new InputError(
    `${file}: by ${names} the rows seem to be newest first, but no column holds whole dates. Sort them oldest first, or use "--time-column none" if they are.`,
    'timeColumn',
  );
}

function findTimeOfDay(columns: ColumnInfo[], time: ColumnInfo): ColumnInfo | undefined {
  if (time.sample.some((cell) => /\d:\d\d|\d{9}/.test(cell) && !/\b00:00(:00)?$/.test(cell.trim()))) return undefined;
  const datesRepeat = time.sample.length > 1 && time.sample[1] === time.sample[0];
  const isClock = ({ kind, sample }: ColumnInfo) =>
    kind === 'clock' || sample.every((cell) => /^\s*\d{0,9}\s*$/.test(cell));
  return (
    named(columns, 'timeOfDay', (qualifier) => qualifier === '').find(isClock) ??
    columns.find(({ kind, index }) => kind === 'clock' && (index === time.index + 1 || datesRepeat))
  );
}

function findSymbol(columns: ColumnInfo[]): ColumnInfo | undefined {
  return named(columns, 'symbol', (qualifier) => qualifier === '').find(
    (column) =>
      column.kind === 'text' ||
      // Under names such as "stock" and "index", numbers may be prices or count rows.
      /sym|tic|code|id$|no$/i.test(column.name) ||
      (column.sample.every((cell) => !/\d[.,]\d+$/.test(cell)) && !/^index$/i.test(column.name)),
  );
}

/** The columns of prices, among those that `keys` leave. */
export function findPrices(
  file: string,
  all: readonly ColumnInfo[],
  reading: Reading,
  keys: Roles,
  optional: boolean,
): Roles {
  const taken = Object.values(keys);
  const free = all.filter((column) => !column.isLabel && !taken.includes(column));
  const numeric = free.filter(({ kind }) => kind === 'number');
  const given = chosen(file, all, reading, 'close');
  const found = given
    ? { close: given }
    : (findNamedClose(file, numeric) ?? (optional ? {} : guessClose(file, numeric, free, keys.time)));
  if (!found.close) return {};

  // A close goes with the open, high and low that are named like it: AAPL.Close with AAPL.High, Adj Close with Adj High.
  const meaning = found.close.meanings.find(({ role }) => role === 'close' || role === 'adjustedClose');
  const qualifier = meaning?.qualifier.toLowerCase() ?? '';
  const fits = (each: string) => (meaning?.role === 'adjustedClose' ? /^adj(usted)?$/.test(each) : each === qualifier);
  const candidates = free.filter((column) => column !== found.close && ['number', 'blank'].includes(column.kind));
  const roles: Roles = { ...found };
  for (const role of ['open', 'high', 'low'] as const) roles[role] ??= named(candidates, role, fits)[0];
  if (meaning?.role === 'close') roles.adjustedClose = named(candidates, 'adjustedClose', fits)[0];
  if (!roles.open || !roles.high || !roles.low) Object.assign(roles, completeCandle(roles, numeric, keys.time));
  for (const role of ['open', 'high', 'low', 'adjustedClose'] as const) {
    const choice = chosen(file, all, reading, role);
    if (choice !== undefined) roles[role] = choice ?? undefined;
  }
  return roles;
}

function findNamedClose(file: string, numeric: ColumnInfo[]): Roles | undefined {
  for (const side of QUOTE_SIDES) {
    const [close, second] = named(numeric, 'close', (qualifier) => qualifier === side);
    const twins = close && second?.name === `${close.name}.1` && second.sample.join() !== close.sample.join();
    if (twins) throw askForClose(file, [close, second]);
    if (close) return { close };
  }
  return undefined;
}

/** No column is plainly the close, but there may be only one that can be. */
function guessClose(file: string, numeric: ColumnInfo[], free: ColumnInfo[], time?: ColumnInfo): Roles {
  const qualified = named(numeric, 'close', () => true);
  const adjusted = named(numeric, 'adjustedClose', () => true);
  const unreadable = named(free, 'close', (qualifier) => qualifier === '').filter(({ kind }) => kind !== 'date');
  const candidates = [qualified, adjusted, unreadable.slice(0, 1)].find((each) => each.length > 0);
  if (candidates) {
    // With one prefix on all, as in CH_CLOSE and CH_LAST, the rest of the names decides.
    const prefixes = new Set(candidates.map(({ meanings }) => meanings[0].qualifier));
    if (prefixes.size === 1) return { close: candidates[0] };
    const candle = findCandle(
      numeric.filter((column) => candidates.includes(column)),
      time,
      true,
    );
    if (candle) return candle;
    throw askForClose(file, candidates);
  }

  const isUnknown = ({ meanings }: ColumnInfo) => meanings.every(({ role }) => role === 'symbol' || role === 'time');
  const unknown = numeric.filter((column) => isUnknown(column) && !isCounter(column));
  if (unknown.length === 1 && !numeric.some(isPricePart)) return { close: unknown[0] };
  const candle = findCandle(unknown, time, true);
  if (candle) return candle;
  if (numeric.length > 0) throw askForClose(file, numeric);
  const names = list(free.map(({ name }) => quote(name)));
  throw new InputError(`${file}: no column holds prices${names && `; those left are ${names}`}.`);
}

function isPricePart({ meanings }: ColumnInfo): boolean {
  return meanings.some(({ role }) => role === 'open' || role === 'high' || role === 'low');
}

function askForClose(file: string, candidates: ColumnInfo[]): InputError {
  const names = list(candidates.map(({ name }) => quote(name)));
  return new InputError(
    `${file}: it is not clear which column is the close. Name one of ${names} with --close-column, or use --layout wide if each is a symbol.`,
    'closeColumn',
    candidates.map(({ name, sample }) => ({
      value: name,
      meaning: `starts with ${quote(sample.find((cell) => cell !== '') ?? '')}`,
    })),
  );
}
