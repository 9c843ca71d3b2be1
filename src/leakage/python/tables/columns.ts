import type { Node } from '../syntax/node';
import { freshName, isFreshName, shortName } from '../values/amount';
import { type Column, type Data, derived, leadOf, unknown, withDoubt } from '../values/data';
import { doubted, type Lead, likeliest } from '../values/lead';
import { isLabelName, isOutcomeName, isPeriodName, isPriceName, isTimeName } from '../values/names';
import { list, type List, namesIn, text, type Value } from '../values/value';

const MAX_COLUMNS = 1000;

const columnIn = (table: Data, name: string): Column =>
  table.columns?.get(name) ?? { lead: table.lead, isPresent: isPriceName(name) };

export function columnOf(table: Data, name: string): Data {
  const { rows, reads, pending, reversed } = table;
  const { lead, isPresent, isIndex, selects, timeName } = columnIn(table, name);
  const id = shortName(`${table.id}.${name}`);
  return { ...unknown(rows, id), lead, isPresent, isIndex, selects, name: timeName ?? name, reads, pending, reversed };
}

export function asColumn(table: Data, data: Data): Column {
  const lead = leadOf(data);
  const isExpression = lead?.within.source.origin === 'expression';
  const { isPresent, isIndex, selects } = data;
  return { lead: isExpression ? { ...lead, within: table.rows } : lead, isPresent, isIndex, selects };
}

export function setColumn(table: Data, name: string, data: Data): void {
  if ((table.columns?.size ?? 0) >= MAX_COLUMNS) return;
  const timeName = !isTimeName(name) && !data.lead && isPeriodName(data.name) ? data.name : undefined;
  table.columns = new Map(table.columns).set(name, { ...asColumn(table, data), timeName });
}

export function chosenColumns(table: Data, choice: Value): Data {
  const columns = new Map(namesIn(choice).names.map((name) => [name, columnIn(table, name)]));
  const node = choice.kind === 'list' ? choice.literal : undefined;
  return derived(table, { columns, isClosed: true, lead: undefined, choice: node && { node, drops: false } });
}

export function withoutColumns(table: Data, choice: Value | undefined, node?: Node): Data {
  const { names, complete } = namesIn(choice);
  const columns = new Map(table.columns);
  for (const name of names) columns.delete(name);
  const written = choice?.kind === 'list' ? choice.literal : node?.type === 'string' ? node : undefined;
  const rest = derived(table, { columns, choice: written && { node: written, drops: true } });
  return complete ? rest : withDoubt(rest);
}

export function renamedColumns(table: Data, rename: (name: string, at: number) => string | undefined): Data {
  const entries = [...(table.columns ?? [])];
  return derived(table, { columns: new Map(entries.map(([name, each], at) => [rename(name, at) ?? name, each])) });
}

/** The names as a list. The columns that the code added come after those of the file. */
export const columnNames = (table: Data): List => list([...(table.columns?.keys() ?? [])].map(text), true);

/** Columns by position, which is known from the right, and from the left only in a closed table. */
export function columnsBetween(table: Data, start: number | undefined, stop: number | undefined): Data {
  const names = [...(table.columns?.keys() ?? [])];
  if (table.isClosed || (start ?? 0) < 0) return chosenColumns(table, list(names.slice(start, stop).map(text)));
  if (stop === undefined) return start ? withDoubt(table) : table;
  return stop < 0 ? withoutColumns(table, list(names.slice(stop).map(text))) : unknown(table.rows);
}

/** One column by a position that cannot be placed, other than the first, is mostly the label. */
export function columnAt(table: Data, position: number): Data {
  const name = table.isClosed || position < 0 ? [...(table.columns?.keys() ?? [])].at(position) : undefined;
  return name === undefined ? unknownColumn(table, position > 0 ? 'label' : '') : columnOf(table, name);
}

/** The leads of the columns that are named as labels, or failing that as outcomes. */
export function labelLeads(
  { columns = new Map<string, Column>() }: Data,
  tests: ((name: string) => boolean)[] = [isLabelName, isOutcomeName],
): Lead[] {
  const leadsOf = (test: (name: string) => boolean) =>
    [...columns].flatMap(([name, { lead }]) => (lead && test(name) ? [lead] : []));
  return tests.map(leadsOf).find((leads) => leads.length > 0) ?? [];
}

/** A column whose name is not known goes by how the code spells it, so that it is found again. */
export const spelledName = (spelling: string) => `{${spelling}}`;

/** `table[key]`, where all that is known of the key is how it is spelled. */
export function unknownColumn(table: Data, spelling: string): Data {
  if (table.columns?.has(spelledName(spelling))) return columnOf(table, spelledName(spelling));
  const tests = [isLabelName, isOutcomeName, isFreshName];
  const lead = isLabelName(spelling) ? (likeliest(labelLeads(table, tests)) ?? table.lead) : table.lead;
  const { rows, reads, pending } = table;
  return {
    ...unknown(rows),
    lead: doubted(lead),
    reads,
    pending,
    name: isLabelName(spelling) && !table.columns ? spelling : table.columns ? undefined : table.name,
  };
}

/** Tables and columns side by side. */
export function sideBySide(parts: Data[], base: Data): Data {
  const columns = new Map<string, Column>();
  for (const part of parts) {
    for (const [name, column] of part.columns ?? []) {
      // Both sides keep such a column, under names that are not followed.
      if (columns.has(name)) columns.set(freshName(), { lead: doubted(column.lead) });
      else columns.set(name, column);
    }
    if (part.columns && !part.lead) continue;
    const isSeries = part.name !== undefined && !part.columns;
    const name = isSeries && part.lead && part.name && !isPriceName(part.name) ? part.name : freshName();
    columns.set(name, { lead: isSeries ? part.lead : doubted(part.lead), isPresent: part.isPresent });
  }
  const isClosed = parts.every((part) => part.isClosed);
  return { ...unknown(base.rows), columns, isClosed, reads: base.reads };
}
