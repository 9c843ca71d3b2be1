import type { Series } from '../../core/bars';
import { shared } from '../../core/crew';
import { sortByTime } from './sort-by-time';

/** Each row's symbol, as a position in `names`, which are sorted. */
export interface Symbols {
  codes: Int32Array;
  names: string[];
}

/** Which rows are bars, and in which order. An index is null where it would be 0, 1, 2, ... */
export interface Arrangement {
  /** The rows oldest first, and then those without a time. */
  rowOrder: Int32Array | null;
  rowOfBar: Int32Array | null;
  /** -1 where the row is no bar. */
  barOfRow: Int32Array | null;
  timeOrder: Int32Array | null;
  series: Omit<Series, 'highLow'>[];
  /** By series: whether some close is negative, which makes 0 a price like any other. */
  signed: boolean[];
  fileOrder: 'oldest first' | 'newest first' | 'by symbol' | 'unsorted';
}

/** Without `close`, every row that has a time is a bar. */
export function arrange(
  rowCount: number,
  time: Float64Array | null,
  close: Float64Array | null,
  symbols: Symbols | null,
): Arrangement {
  close ??= new Float64Array(rowCount).fill(1);
  const names = symbols?.names ?? [null];
  if (names.length === 1 && isClean(time, close)) {
    const series = [{ symbol: names[0], from: 0, to: rowCount }];
    const asTheyAre = { rowOrder: null, rowOfBar: null, barOfRow: null, timeOrder: null };
    return { ...asTheyAre, series, signed: [false], fileOrder: 'oldest first' };
  }

  const codes = symbols?.codes ?? new Int32Array(rowCount);
  const { rowOrder, timedRows, fileOrder } = orderRows(time, codes, names.length);
  const signed = new Uint8Array(names.length);
  for (let row = 0; row < rowCount; row++) if (close[row] < 0) signed[codes[row]] = 1;

  const barOfRow = shared(Int32Array, rowCount);
  const nextBar = new Int32Array(names.length + 1);
  for (let row = 0; row < rowCount; row++) {
    const priced = close[row] > 0 || (signed[codes[row]] === 1 && close[row] <= 0);
    if (priced && !(time && Number.isNaN(time[row]))) nextBar[codes[row] + 1]++;
    else barOfRow[row] = -1;
  }
  for (let code = 0; code < names.length; code++) nextBar[code + 1] += nextBar[code];
  const present = [...names.keys()].filter((code) => nextBar[code + 1] > nextBar[code]);
  const series = present.map((code) => ({ symbol: names[code], from: nextBar[code], to: nextBar[code + 1] }));

  const rowOfBar = shared(Int32Array, nextBar[names.length]);
  const timeOrder = series.length > 1 ? shared(Int32Array, rowOfBar.length) : null;
  for (let at = 0, bars = 0; at < timedRows; at++) {
    const row = rowOrder[at];
    if (barOfRow[row] < 0) continue;
    const bar = nextBar[codes[row]]++;
    rowOfBar[bar] = row;
    barOfRow[row] = bar;
    if (timeOrder) timeOrder[bars++] = bar;
  }
  return {
    rowOrder,
    rowOfBar,
    barOfRow,
    timeOrder,
    series,
    signed: present.map((code) => signed[code] === 1),
    fileOrder,
  };
}

/** Whether every row is a bar, and in its place. */
function isClean(time: Float64Array | null, close: Float64Array): boolean {
  for (let row = 0; row < close.length; row++) {
    if (!(close[row] > 0) || (time && !(time[row] >= time[row > 0 ? row - 1 : 0]))) return false;
  }
  return close.length > 0;
}

function orderRows(time: Float64Array | null, codes: Int32Array, symbolCount: number) {
  const rowOrder = shared(Int32Array, codes.length);
  if (!time) {
    for (let row = 0; row < rowOrder.length; row++) rowOrder[row] = row;
    return { rowOrder, timedRows: rowOrder.length, fileOrder: 'oldest first' as const };
  }

  const lastTime = new Float64Array(symbolCount).fill(NaN);
  let [rises, falls, timedRows, untimedFrom] = [0, 0, 0, rowOrder.length];
  let latest = -Infinity;
  let sorted = true;
  for (let row = 0; row < rowOrder.length; row++) {
    const now = time[row];
    if (Number.isNaN(now)) {
      rowOrder[--untimedFrom] = row;
      continue;
    }
    rowOrder[timedRows++] = row;
    if (now > lastTime[codes[row]]) rises++;
    else if (now < lastTime[codes[row]]) falls++;
    lastTime[codes[row]] = now;
    if (now < latest) sorted = false;
    else latest = now;
  }
  rowOrder.subarray(untimedFrom).reverse();
  const timed = rowOrder.subarray(0, timedRows);
  // A shuffled file falls about as often as it rises.
  const newestFirst = falls > 3 * rises;
  if (!sorted) sortByTime(newestFirst ? timed.reverse() : timed, time);
  let fileOrder: Arrangement['fileOrder'] = sorted ? 'oldest first' : 'by symbol';
  if (falls > 0) fileOrder = rises === 0 ? 'newest first' : 'unsorted';
  return { rowOrder, timedRows, fileOrder };
}

/** A column's values in the order of the bars. The column itself where every row is a bar in its place. */
export function byBar(values: Float64Array, { rowOfBar }: Arrangement): Float64Array {
  if (!rowOfBar) return values;
  const gathered = shared(Float64Array, rowOfBar.length);
  for (let bar = 0; bar < rowOfBar.length; bar++) gathered[bar] = values[rowOfBar[bar]];
  return gathered;
}
