import { type Crew, shared } from '../core/crew';
import { InputError } from '../core/input-error';
import { quote } from '../core/wording';
import { arrange } from './bars/arrange';
import { buildBars } from './bars/build-bars';
import { otherColumns } from './bars/other-columns';
import { findingsInBars } from './findings/in-bars';
import { findingsInLayout } from './findings/in-layout';
import { findingsInRows } from './findings/in-rows';
import { FINGERPRINT_TASK } from './fingerprint';
import { spellingOf } from './formats/spelling';
import { distinctNames, findColumn } from './layout/columns';
import { findLayout } from './layout/find-layout';
import { loadBytes } from './load-bytes';
import { openTable } from './open-table';
import type { PriceFile, Role, Source } from './price-file';
import { readRoles, type RoleValues } from './read-roles';
import type { Reading } from './reading-options';
import { placeOf, type Table } from './table';

export interface Needs {
  /** Lets a file of labels or predictions have no close. Then each row with a time is a bar, and its prices are NaN. */
  pricesOptional?: boolean;
  /** Picks other columns that will be asked for, so that they are read in the same pass as the prices. */
  expected?: (name: string) => boolean;
}

export async function readPriceFile(source: Source, given: Reading, crew: Crew, needs: Needs = {}): Promise<PriceFile> {
  const stored = loadBytes(source);
  const opened = await openTable(source.path, stored, given);
  const reading = { ...given, ...opened.settled };
  const layout = findLayout(opened.table, reading, needs.pricesOptional ?? false);
  const { table, infos } = layout;
  const values = await readRoles(layout, reading, crew, needs.expected);
  const { roles, columns, time, symbols } = values;
  const fingerprints = crew.begin(FINGERPRINT_TASK, stored, 1);

  const arrangement = arrange(table.rowCount, time, columns.close?.values ?? null, symbols);
  if (arrangement.series.length === 0) throw noBars(table, values);
  const prices = {
    open: columns.open?.values,
    high: columns.high?.values,
    low: columns.low?.values,
    close: columns.close?.values ?? shared(Float64Array, table.rowCount).fill(NaN),
    adjustedClose: reading.adjust ? columns.adjustedClose?.values : undefined,
  };
  const built = buildBars(time, prices, arrangement);

  const names = distinctNames(
    infos.map(({ name }) => name),
    table.irregular().width,
  );
  const keptColumns = [...names.keys()].filter((index) => !infos[index]?.isLabel);
  const rowOf = (bar: number) => arrangement.rowOfBar?.[bar] ?? bar;
  const nameOfRole = Object.entries(roles).map(([role, { name }]) => [role as Role, name] as const);
  const { timeFormat, mark } = values;
  return {
    ...otherColumns(layout, values, arrangement, built.factors),
    path: source.path,
    fingerprint: async () => (await fingerprints())[0],
    bars: built.bars,
    columnNames: keptColumns.map((index) => names[index]),
    allColumnNames: names,
    columns: Object.fromEntries(nameOfRole),
    reading: {
      ...reading,
      ...Object.fromEntries(nameOfRole.map(([role, name]) => [`${role}Column`, name])),
      layout: layout.symbolsPerRow ? 'wide' : 'long',
      decimalMark: mark === '.' ? 'point' : 'comma',
      ...(timeFormat?.kind === 'calendar' && { dateOrder: timeFormat.order }),
      ...(timeFormat?.kind === 'epoch' && { timeUnit: timeFormat.unit }),
    },
    spelling: spellingOf(infos, values, reading),
    adjusted: built.factors !== null,
    notes: [
      ...opened.notes,
      ...findingsInLayout(layout, values, given),
      ...findingsInRows(table, values, arrangement),
      ...findingsInBars(table, built, arrangement),
    ],
    rowCount: table.rowCount,
    lineOfBar: (bar) => table.lineOf(rowOf(bar)),
    sourceRowOfBar: (bar) => Math.floor(rowOf(bar) / (layout.symbolsPerRow ?? 1)),
    cellText: (column, bar) => table.cell(rowOf(bar), findColumn(table.name, infos, column).index),
    timeTextOfBar: (bar) =>
      [roles.time, roles.timeOfDay]
        .flatMap((info) => (info ? table.cell(rowOf(bar), info.index).trim() : []))
        .join(' ') || null,
    rows: { table, infos, roles, arrangement, keptColumns, time, timeFormat, symbols },
  };
}

function noBars(table: Table, { roles, columns, time }: RoleValues): InputError {
  const role = !roles.close || time?.every(Number.isNaN) ? 'time' : 'close';
  const [row] = columns[role]?.unreadable.first ?? [];
  const { name = '', index = 0 } = roles[role] ?? {};
  const cause = `no row has a ${role === 'time' ? 'time' : 'price'} in column ${quote(name)}`;
  const example = row === undefined ? '' : `; this one has ${quote(table.cell(row, index))}`;
  const place = row === undefined ? table.name : placeOf(table, row);
  return new InputError(`${place}: ${cause}${example}. Name another with --${role}-column.`, `${role}Column`);
}
