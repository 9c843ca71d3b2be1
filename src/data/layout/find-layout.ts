import type { Reading } from '../reading-options';
import type { Table } from '../table';
import type { Roles } from './by-values';
import { type ColumnInfo, describeColumns } from './columns';
import { findKeys, findPrices } from './roles';
import { planWide } from './wide';

export interface Layout {
  /** Always long. */
  table: Table;
  infos: ColumnInfo[];
  roles: Roles;
  /** Where the source is wide: how many of the table's rows each of its own became. */
  symbolsPerRow?: number;
}

/** Gives the columns their roles, after turning a wide table long. */
export function findLayout(source: Table, reading: Reading, pricesOptional: boolean): Layout {
  let table = source;
  let infos = describeColumns(table, pricesOptional);
  // The symbol column of a wide file is there only once it is long.
  let keys = findKeys(table.name, infos, reading.layout === 'wide' ? { ...reading, symbolColumn: '' } : reading);
  const plan = pricesOptional && reading.layout !== 'wide' ? undefined : planWide(table, infos, keys, reading);
  if (plan) {
    table = source.lengthen(plan);
    infos = describeColumns(table, pricesOptional);
    keys = { ...findKeys(table.name, infos, { ...reading, symbolColumn: '' }), symbol: infos[plan.common.length] };
  }
  const roles = { ...keys, ...findPrices(table.name, infos, reading, keys, pricesOptional) };
  return { table, infos, roles, symbolsPerRow: plan?.symbols.length };
}
