import { counted, list, quote } from '../../core/wording';
import type { Arrangement } from '../bars/arrange';
import { addRow, noRows, type RowList, Trait } from '../cells/cell-reader';
import type { Note, Role } from '../price-file';
import type { RoleValues } from '../read-roles';
import type { Table } from '../table';

const ORDERS: Readonly<Partial<Record<Arrangement['fileOrder'], Note>>> = {
  'newest first': { severity: 'information', message: 'The file is newest first. Its rows are put oldest first.' },
  'by symbol': { severity: 'information', message: 'The rows of all symbols are put in one order, oldest first.' },
  unsorted: { severity: 'warning', message: 'The rows are not in order of time. They are put oldest first.' },
};

/** Such as "lines 4, 9 and 12 more". */
export function linesOf(table: Table, { count, first }: RowList): string {
  const lines = [...new Set(first.map((row) => table.lineOf(row) ?? row + 1))];
  const total = count - first.length + lines.length;
  return `${table.lineOf(first[0]) === null ? 'row' : 'line'}${total > 1 ? 's' : ''} ${list(lines, total)}`;
}

/** Rows that were moved, or that could not be read in whole or in part. */
export function findingsInRows(table: Table, { roles, columns, time }: RoleValues, arrangement: Arrangement): Note[] {
  const notes: Note[] = [];
  const note = (severity: Note['severity'], rows: RowList, what: string) => {
    if (rows.count > 0)
      notes.push({ severity, message: `${counted(rows.count, 'row')} ${what} (${linesOf(table, rows)}).` });
  };
  const has = (rows: RowList) => (rows.count === 1 ? 'has' : 'have');

  const order = ORDERS[arrangement.fileOrder];
  if (order) notes.push(order);
  const misfits = table.irregular().rows;
  note('warning', misfits, `${has(misfits)} cells that do not fit the columns, and so no label`);

  for (const role of Object.keys(columns) as Role[]) {
    const [info, rows] = [roles[role], columns[role]?.unreadable];
    if (!info || !rows?.count) continue;
    const expected = role === 'time' || role === 'timeOfDay' ? 'time' : 'number';
    const example = quote(table.cell(rows.first[0], info.index));
    note('warning', rows, `${has(rows)} no readable ${expected} in column ${quote(info.name)}, such as ${example}`);
  }

  const [untimed, unpriced] = [noRows(), noRows()];
  const { barOfRow } = arrangement;
  for (let row = 0; barOfRow && row < barOfRow.length; row++) {
    if (barOfRow[row] < 0) addRow(time && Number.isNaN(time[row]) ? untimed : unpriced, row);
  }
  const explained = (...kinds: Role[]) => kinds.reduce((sum, role) => sum + (columns[role]?.unreadable.count ?? 0), 0);
  if (untimed.count > misfits.count + explained('time', 'timeOfDay'))
    note('warning', untimed, `${has(untimed)} no time, and so no label`);
  if (unpriced.count > explained('close')) note('information', unpriced, `${has(unpriced)} no price, and so no label`);

  const mixed = Trait.zone | Trait.noZone;
  if (((columns.time?.traits ?? 0) & mixed) === mixed) {
    notes.push({
      severity: 'warning',
      message: 'Some times have a zone and some have none. Those without are taken as UTC.',
    });
  }
  return notes;
}
