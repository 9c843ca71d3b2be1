import { InputError } from '../../core/input-error';
import { EXTRA_COLUMNS, LABEL_COLUMNS } from '../../core/labels';
import { flagOf } from '../../core/options/option';
import { list, quote } from '../../core/wording';
import { type CellKind, commonKind, kindOf } from '../cells/cell-kind';
import type { Table } from '../table';
import { rolesByValues } from './by-values';
import { isNumbering, knownNames, type Meaning, meaningsOf } from './column-names';

/** What the header and the sample say of one column. */
export interface ColumnInfo {
  index: number;
  /** Never empty, and like no other. */
  name: string;
  kind: CellKind;
  meanings: Meaning[];
  sample: readonly string[];
  /** Written by an earlier labelling. */
  isLabel: boolean;
}

const LABEL_NAMES: readonly string[] = [...LABEL_COLUMNS, ...Object.keys(EXTRA_COLUMNS)];

/** With `labelled`, columns that have the names of ours are taken for ours, even if only some of them are there. */
export function describeColumns(table: Table, labelled: boolean): ColumnInfo[] {
  const columns = table.sample.map((sample, index): ColumnInfo => ({
    index,
    name: '',
    kind: commonKind(sample.map(kindOf)),
    meanings: [],
    sample,
    isLabel: false,
  }));
  const written =
    table.header.length > 0 && !isNumbering(table.header[0])
      ? alignHeader(table.header, columns)
      : namesByValues(columns);
  // A user's own `label` is not ours to replace: it is kept under another name.
  labelled ||= written.includes('label_outcome') || written.includes('label_end');
  const names = distinctNames(written, columns.length, labelled ? [] : LABEL_NAMES);
  return columns.map((column, index) => {
    const isLabel = labelled && LABEL_NAMES.includes(names[index]);
    return { ...column, name: names[index], meanings: isLabel ? [] : meaningsOf(written[index] ?? ''), isLabel };
  });
}

/** Names `width` columns as pandas does: a second "Plot" is "Plot.1". */
export function distinctNames(written: readonly string[], width: number, reserved: readonly string[] = []): string[] {
  const taken = new Set(reserved);
  const repeats = new Map<string, number>();
  return Array.from({ length: width }, (_, index) => {
    const base = written[index] || `column_${index + 1}`;
    let name = base;
    for (let repeat = repeats.get(base) ?? 1; taken.has(name); repeats.set(base, ++repeat)) name = `${base}.${repeat}`;
    taken.add(name);
    return name;
  });
}

/** One name a column, where the header has several rows or too few names. */
function alignHeader(header: readonly string[][], columns: ColumnInfo[]): string[] {
  const known = header.map((row) => knownNames(row.slice(1)));
  const names = header[known.indexOf(Math.max(...known))].map((name) => name.replaceAll('\ufeff', '').trim());
  names[0] = names[0].replace(/^(#|\/\/)\s*(?=\S)/, '');
  if (header.length > 1) {
    // Above the index pandas writes what each level is called, and the index's own name on a row by itself.
    const last = header[header.length - 1];
    if (last.slice(1).every((cell) => cell.trim() === '')) names[0] = last[0].trim();
    else if (columns[0].kind === 'date' && !meaningsOf(names[0]).some(({ role }) => role === 'time')) names[0] = '';
  }

  const missing = () => columns.findLastIndex(({ kind }) => kind !== 'blank') + 1 - names.length;
  const isTimeName = (name = '') => meaningsOf(name).some(({ role }) => role === 'time' || role === 'timeOfDay');
  const clock = columns.findIndex(({ kind }, index) => kind === 'clock' && columns[index - 1]?.kind === 'date');
  // R leaves the column of row names unnamed; others have one name for a date and a time.
  const counts = (cells: readonly string[]) =>
    cells.slice(0, 5).every((cell, row) => Number(cell) === Number(cells[0]) + row);
  if (missing() > 0 && (columns[0].kind === 'date' ? !isTimeName(names[0]) : counts(columns[0].sample)))
    names.unshift('');
  if (missing() > 0 && clock > 0 && !isTimeName(names[clock])) names.splice(clock, 0, 'Time');
  if (names[0] === '' && columns[0].kind === 'date' && !names.some(isTimeName)) names[0] = 'timestamp';
  return names;
}

function namesByValues(columns: ColumnInfo[]): string[] {
  const names = columns.map(() => '');
  const roles = rolesByValues(columns);
  for (const [role, column] of Object.entries(roles)) names[column.index] = role;
  if (roles.time) names[roles.time.index] = roles.timeOfDay ? 'date' : 'timestamp';
  if (roles.timeOfDay) names[roles.timeOfDay.index] = 'time';
  return names;
}

/** The column that the user means: by its name, in any case, or by its position from 1. */
export function findColumn(file: string, columns: readonly ColumnInfo[], name: string, option?: string): ColumnInfo {
  const wanted = name.trim().toLowerCase();
  const found =
    columns.find((column) => column.name === name) ??
    columns.find((column) => column.name.toLowerCase() === wanted) ??
    columns.find((column) => column.name === `${name}.1`) ??
    (/^\d+$/.test(wanted) ? columns[Number(wanted) - 1] : undefined);
  if (found) return found;
  const names = list(columns.map((column) => quote(column.name)));
  throw new InputError(
    `${file}: there is no column ${quote(name)}${option ? ` for ${flagOf(option)}` : ''}. It has ${names}.`,
    option,
  );
}
