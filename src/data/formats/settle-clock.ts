import type { CellFormat } from '../cells/cell-reader';
import type { ColumnInfo } from '../layout/columns';
import type { Column, Table } from '../table';

/** Times of day in digits lose their leading zeros in a spreadsheet, so the longest says whether 930 is 09:30 or 00:09:30. */
function clockFormat(cells: readonly string[]): CellFormat & { kind: 'clock' } {
  const longest = cells.reduce((most, cell) => Math.max(most, /^\s*(\d+)\s*$/.exec(cell)?.[1].length ?? 0), 1);
  return { kind: 'clock', digits: longest > 6 ? 9 : longest + (longest % 2) };
}

export function guessClockFormat({ sample }: ColumnInfo): CellFormat {
  return clockFormat(sample);
}

/** Reads the column again if it has longer times than its sample. */
export function settleClock(table: Table, info: ColumnInfo, first: Column): Column {
  const guess = clockFormat(info.sample);
  if (info.kind === 'clock' || guess.digits >= 6) return first;
  const format = clockFormat(table.readNow({ column: info.index, format: { kind: 'text' } }).texts);
  return format.digits === guess.digits ? first : table.readNow({ column: info.index, format });
}
