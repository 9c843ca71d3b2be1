import { crc32 } from 'node:zlib';
import type { Crew } from '../core/crew';
import { InputError } from '../core/input-error';
import { arrange } from './bars/arrange';
import { buildBars } from './bars/build-bars';
import { otherColumns } from './bars/other-columns';
import { isBlank, Trait } from './cells/cell-reader';
import { strptimeOf, thousandsMarkOf } from './formats/spelling';
import type { Roles } from './layout/by-values';
import { type ColumnInfo, describeColumns, distinctNames } from './layout/columns';
import { findKeys, findPrices } from './layout/roles';
import { planWide } from './layout/wide';
import { loadBytes } from './load-bytes';
import { openTable } from './open-table';
import type { Fingerprint, PriceFile, Role, Source, Spelling } from './price-file';
import { readRoles, type RoleValues } from './read-roles';
import { type Reading, SEPARATORS } from './reading-options';
import type { Table } from './table';
import { quote } from './wording';

export async function readPriceFile(source: Source, given: Reading, crew: Crew): Promise<PriceFile> {
  const stored = loadBytes(source);
  const opened = await openTable(source.path, stored, given);
  const reading = { ...given, ...opened.settled };
  const { table, infos, roles, rowsPerSourceRow } = findLayout(opened.table, reading);
  const values = await readRoles(table, infos, roles, reading, crew);
  const { columns, time, timeFormat, symbols, mark } = values;

  const arrangement = arrange(time, columns.close.values, symbols);
  if (arrangement.series.length === 0) {
    throw new InputError(
      `${table.name}: no row has ${time ? 'both a time and ' : ''}a price in column ${quote(roles.close?.name ?? '')}.`,
      'closeColumn',
    );
  }
  const prices = {
    open: columns.open?.values,
    high: columns.high?.values,
    low: columns.low?.values,
    close: columns.close.values,
    adjustedClose: reading.adjust ? columns.adjustedClose?.values : undefined,
  };
  const built = buildBars(time, prices, arrangement);

  const used = (Object.keys(roles) as Role[]).flatMap((role) =>
    roles[role] && columns[role] ? [[role, roles[role].name] as const] : [],
  );
  const names = distinctNames(
    infos.map(({ name }) => name),
    table.irregular().width,
  );
  const keptColumns = [...names.keys()].filter((index) => !infos[index]?.isLabel);
  const timeInfos = [roles.time, columns.timeOfDay && roles.timeOfDay].filter((info) => info !== undefined);
  const rowOf = (bar: number) => arrangement.rowOfBar?.[bar] ?? bar;
  let fingerprint: Fingerprint | undefined;
  return {
    ...otherColumns({ table, infos, arrangement, mark, timeFormat, factors: built.factors }),
    path: source.path,
    fingerprint: () => (fingerprint ??= { bytes: stored.length, crc32: crc32(stored) }),
    bars: built.bars,
    columnNames: keptColumns.map((index) => names[index]),
    columns: Object.fromEntries(used),
    reading: {
      ...reading,
      ...Object.fromEntries(used.map(([role, name]) => [`${role}Column`, name])),
      layout: rowsPerSourceRow ? 'wide' : 'long',
      decimalMark: mark === '.' ? 'point' : 'comma',
      ...(timeFormat?.kind === 'calendar' && { dateOrder: timeFormat.order }),
      ...(timeFormat?.kind === 'epoch' && { timeUnit: timeFormat.unit }),
    },
    spelling: spellingOf(values, infos, timeInfos, reading),
    adjusted: built.factors !== null,
    notes: opened.notes,
    rowCount: arrangement.rowCount,
    lineOfBar: (bar) => table.lineOf(rowOf(bar)),
    sourceRowOfBar: (bar) => Math.floor(rowOf(bar) / (rowsPerSourceRow ?? 1)),
    rows: { table, arrangement, keptColumns, timeColumns: timeInfos.map(({ index }) => index), time, symbols },
  };
}

/** Gives the columns their roles, after turning a wide table long. */
function findLayout(
  source: Table,
  reading: Reading,
): { table: Table; infos: ColumnInfo[]; roles: Roles; rowsPerSourceRow?: number } {
  let table = source;
  let infos = describeColumns(table);
  // The symbol column of a wide file is there only once it is long.
  let keys = findKeys(table.name, infos, reading.layout === 'wide' ? { ...reading, symbolColumn: '' } : reading);
  const plan = planWide(table, infos, keys, reading);
  if (plan) {
    table = source.lengthen(plan);
    infos = describeColumns(table);
    keys = { ...findKeys(table.name, infos, reading), symbol: infos[plan.common.length] };
  }
  const roles = { ...keys, ...findPrices(table.name, infos, reading, keys) };
  return { table, infos, roles, rowsPerSourceRow: plan?.symbols.length };
}

function spellingOf(
  { columns, timeFormat, mark }: RoleValues,
  infos: ColumnInfo[],
  timeInfos: ColumnInfo[],
  reading: Reading,
): Spelling {
  const times = (timeInfos[0]?.sample ?? []).flatMap((cell, row) =>
    isBlank(cell) ? [] : timeInfos.map(({ sample }) => sample[row].trim()).join(' '),
  );
  return {
    separator: SEPARATORS[reading.separator ?? 'comma'],
    decimalMark: mark,
    thousandsMark: thousandsMarkOf(infos.filter(({ kind }) => kind === 'number').slice(0, 20), mark),
    strptime: timeFormat?.kind === 'calendar' ? strptimeOf(times, timeFormat) : null,
    epochUnit: timeFormat?.kind === 'epoch' ? timeFormat.unit : null,
    utc: [columns.time, columns.timeOfDay].some((column) => column && column.traits & Trait.zone),
  };
}
