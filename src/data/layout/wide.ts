import { InputError } from '../../core/input-error';
import { quote } from '../../core/wording';
import type { Reading } from '../reading-options';
import type { Table, WidePlan } from '../table';
import { findCandle, isCounter, type Roles } from './by-values';
import { knownNames, meaningsOf } from './column-names';
import type { ColumnInfo } from './columns';
import { QUOTE_SIDES } from './roles';

/** One column of a wide table. */
interface Cell {
  column: ColumnInfo;
  symbol: string;
  field: string;
}

/** Such as AAPL, BRK-B, ^GSPC, EURUSD=X, 600519.SH and "SPX Index". */
const SYMBOL = /^[\^.$]?[A-Z\d][A-Z\d.\-=/:_&!]*( [A-Z]{2})?( (Equity|Index|Curncy|Comdty))?$/;

/** How to turn the table long, if it has columns for each of several symbols. */
export function planWide(table: Table, columns: ColumnInfo[], keys: Roles, reading: Reading): WidePlan | undefined {
  if (reading.layout === 'long') return undefined;
  const forced = reading.layout === 'wide';
  const free = columns.filter(
    (column) =>
      (column.kind === 'number' || column.kind === 'blank') && column !== keys.time && column !== keys.timeOfDay,
  );
  // Naming one column of a wide file as the close takes that symbol alone.
  const picked = !forced && columns.some(({ name }) => name.toLowerCase() === reading.closeColumn?.toLowerCase());
  let cells = byLevels(table, free);
  if (forced || !(picked || keys.symbol)) cells ??= byQualifiers(free, keys) ?? byNames(table, free, keys, forced);
  const symbols = [...new Set(cells?.map(({ symbol }) => symbol))];
  if (!cells || symbols.length < (forced ? 1 : 2)) {
    if (forced)
      throw new InputError(`${table.name}: --layout wide needs a column of prices for each symbol.`, 'layout');
    return undefined;
  }

  checkSharedTimes(table, columns, keys);
  const fields = [...new Set(cells.map(({ field }) => field))];
  const bySymbol = new Map(symbols.map((name) => [name, fields.map(() => -1)]));
  const placed = new Set<ColumnInfo>();
  for (const { column, symbol, field } of cells) {
    const places = bySymbol.get(symbol) ?? [];
    if (places[fields.indexOf(field)] >= 0) continue;
    places[fields.indexOf(field)] = column.index;
    placed.add(column);
  }
  const common = columns.filter((column) => !placed.has(column));
  return {
    names: [...common.map(({ name }) => name), 'symbol', ...fields],
    common: common.map(({ index }) => index),
    symbols: [...bySymbol].map(([name, places]) => ({ name, columns: places })),
  };
}

/** Where each symbol has a column of dates, one row need not be one day. */
function checkSharedTimes(table: Table, columns: ColumnInfo[], { time }: Roles): void {
  const repeated = columns.filter(({ kind, name }) => kind === 'date' && /\.\d+$/.test(name));
  const other = repeated.find(({ sample }) => sample.join() !== time?.sample.join());
  if (!other) return;
  throw new InputError(
    `${table.name}: each symbol has dates of its own, as in column ${quote(other.name)}. Take one symbol with --layout long, --time-column and --close-column.`,
    'layout',
  );
}

/** A pandas header with a row of fields and a row of symbols, in either order. */
function byLevels({ header }: Table, free: ColumnInfo[]): Cell[] | undefined {
  // A merged cell has its text in the first of its columns.
  const spread = (row: string[]) => {
    let last = '';
    return row.map((cell, index) => (last = cell.trim() || (index > free[0]?.index ? last : '')));
  };
  const levels = header.map(spread).filter((row) => free.every(({ index }) => row[index]));
  if (levels.length !== 2) return undefined;
  const hasClose = (row: string[]) =>
    row
      .slice(1)
      .some(
        (name) => name.length > 1 && meaningsOf(name).some(({ role }) => role === 'close' || role === 'adjustedClose'),
      );
  const [fields, symbols] =
    knownNames(levels[1].slice(1)) > knownNames(levels[0].slice(1)) && hasClose(levels[1])
      ? levels.toReversed()
      : levels;
  const cells = free.map((column) => ({
    column,
    symbol: symbols[column.index],
    field: fields[column.index],
  }));
  // A row of units under the names is no row of symbols: then no field repeats.
  return new Set(cells.map(({ field }) => field)).size < cells.length ? cells : undefined;
}

/** Names such as AAPL_Close and MSFT_Close, where no column is just the close. */
function byQualifiers(free: ColumnInfo[], { time }: Roles): Cell[] | undefined {
  const closes = free.flatMap(({ meanings }) =>
    meanings.filter(({ role }) => role === 'close' || role === 'adjustedClose'),
  );
  const symbols = new Set(closes.map(({ qualifier }) => qualifier));
  if (
    symbols.size < 2 ||
    closes.some(({ qualifier }) => QUOTE_SIDES.includes(qualifier.toLowerCase()) || /^\d{1,3}$/.test(qualifier))
  )
    return undefined;
  // In a language whose word for "price" is all that we know, "price at opening" passes for a symbol's close.
  const closeColumns = free.filter(({ meanings }) => meanings.some((meaning) => closes.includes(meaning)));
  if (findCandle(closeColumns, time, true)) return undefined;
  return free.flatMap((column) => {
    const symbol = column.meanings[0]?.qualifier;
    if (!symbols.has(symbol)) return [];
    const at = column.name.endsWith(symbol) ? column.name.length - symbol.length : column.name.indexOf(symbol);
    const field = (column.name.slice(0, at) + column.name.slice(at + symbol.length)).replace(/^[\W_]+|[\W_]+$/g, '');
    return [{ column, symbol, field }];
  });
}

/** A column of closes for each symbol, named after it. */
function byNames(table: Table, free: ColumnInfo[], { time }: Roles, forced: boolean): Cell[] | undefined {
  const prices = free.filter(
    (column) => !(/^column_\d+$/.test(column.name) && (column.kind === 'blank' || isCounter(column))),
  );
  if (!forced) {
    // C, H, L, O, V and LOW are symbols too, so known names count only where they are many or spelled out.
    const known = prices.filter(({ meanings }) => meanings.some(({ qualifier }) => qualifier === ''));
    const spelledOut = known.some(({ name }) => !SYMBOL.test(name) || /^\W*(close|price|last|volume)\W*$/i.test(name));
    const prefixed = prices.some(({ name, meanings }) => meanings.length > 0 && /clos(e|ing)/i.test(name));
    const symbols = prices.filter(({ name }) => SYMBOL.test(name));
    if (
      table.header.length === 0 ||
      findCandle(prices, time, true) ||
      spelledOut ||
      prefixed ||
      2 * known.length > prices.length ||
      symbols.length < 0.7 * prices.length
    )
      return undefined;
  }
  return prices.map((column) => ({ column, symbol: column.name, field: 'close' }));
}
