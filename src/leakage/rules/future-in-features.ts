import { counted } from '../../core/wording';
import type { Finding, Fix } from '../finding';
import type { Facts } from '../python/analysis/facts';
import { placeOf, textOf } from '../python/syntax/node';
import type { Training } from '../python/trace';
import { isFreshName } from '../python/values/amount';
import { type Data, leadOf } from '../python/values/data';
import type { Lead } from '../python/values/lead';
import { insertAfter, removeItem, replace } from './fixes/edits';
import { findingAt } from './reporting';
import type { Rule } from './rule';

const rule = 'future-in-features';

export const futureInFeatures: Rule = {
  id: rule,
  severity: 'warning',
  summary: 'A column that looks ahead is among the features.',
  find,
};

const MAX_NAMED = 3;

function find({ trace, cells }: Facts): Finding[] {
  if (trace.picksColumns) return [];
  const reported = new Set<unknown>();
  return trace.trainings.flatMap((training) => {
    const { evidence, features, site } = training;
    const columns = evidence === 'fit' && features ? columnsAhead(features, training) : [];
    if (!features || columns.length === 0) return [];
    // The columns are chosen once, however many models they are given to.
    const choice = cells.some(({ cell }) => cell === features.choice?.node.cell) ? features.choice : undefined;
    const key = choice?.node ?? columns.map(([name]) => name).join();
    if (reported.has(key)) return [];
    reported.add(key);

    const known = columns.flatMap(([, { bars }]) => bars ?? []);
    const horizon = known.length === columns.length ? Math.max(...known) : null;
    const verdict = { rule, severity: 'warning', message: describe(columns, horizon), horizon, gap: null } as const;
    const origins = [...new Set(columns.map(([, { origin }]) => origin))].slice(0, MAX_NAMED);
    const related = origins.map((origin) => ({ place: placeOf(origin), message: 'This looks ahead.' }));
    const names = columns.map(([name]) => name);
    const at = choice ? { ...site, node: choice.node, entry: undefined } : site;
    return [findingAt(at, verdict, related, () => (choice && names.every(isWritten) ? leaveOut(choice, names) : []))];
  });
}

function columnsAhead(features: Data, { data: labels }: Training): [string, Lead][] {
  const label = leadOf(labels);
  const isCertain = (lead: Lead) => !lead.doubt || (lead.doubt === 'alignment' && lead === label && features.columns);
  const all = [['', features] as const, ...(features.columns ?? [])];
  return all.flatMap(([name, { lead }]): [string, Lead][] => (lead && isCertain(lead) ? [[name, lead]] : []));
}

/** A column that the code does not name has a fresh name, or one with a placeholder in it. */
const isWritten = (name: string) => name !== '' && !isFreshName(name) && !name.includes('{');

function describe(columns: [string, Lead][], horizon: number | null): string {
  const names = columns
    .map(([name]) => name)
    .filter(isWritten)
    .map((name) => `"${name}"`);
  const reach = horizon === null ? 'ahead' : `${columns.length > 1 ? 'up to ' : ''}${counted(horizon, 'bar')} ahead`;
  if (names.length <= 1) return `The features include ${names.at(0) ?? 'a column'}, which looks ${reach}.`;
  const last = names.length > MAX_NAMED + 1 ? `${names.splice(MAX_NAMED).length} more` : names.pop();
  return `The features include ${names.join(', ')} and ${last}, which look ${reach}.`;
}

function leaveOut({ node, drops }: NonNullable<Data['choice']>, names: string[]): Fix[] {
  const title = `Leave ${names.length === 1 ? `"${names[0]}"` : `these ${names.length} columns`} out of the features`;
  const quoted = names.map((name) => JSON.stringify(name)).join(', ');
  if (drops && node.type === 'string') return [{ title, edits: [replace(node, `[${textOf(node)}, ${quoted}]`)] }];
  const last = node.children.at(-1);
  if (drops) return last ? [{ title, edits: [insertAfter(last, `, ${quoted}`)] }] : [];
  const items = node.children.filter((item) => item.type === 'string' && names.includes(textOf(item).slice(1, -1)));
  const canRemove = items.length === names.length && items.length < node.children.length;
  return canRemove ? [{ title, edits: items.map((item) => removeItem(item, items)) }] : [];
}
