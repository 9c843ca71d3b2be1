import type { Origin } from '../syntax/node';
import { isNegative, LENGTH } from '../values/amount';
import { type Data, derived, withLeads } from '../values/data';
import type { Lead } from '../values/lead';
import { amountOf, type NumberValue, type Value } from '../values/value';

/** The data as it will be `bars` later, or was earlier if that is below 0. Null is an unknown number of bars later. */
export function movedAhead(data: Data, bars: number | null, origin: Origin, count?: NumberValue): Data {
  const moved = withLeads(data, (lead): Lead | undefined => {
    const total = bars === null || lead?.bars === null ? null : bars + (lead?.bars ?? 0);
    if (total !== null && total <= 0) return undefined;
    if (lead && bars !== null && bars < (lead.bars ?? Infinity)) return { ...lead, bars: total };
    return { doubt: lead?.doubt, bars: total, origin, count, within: lead?.within ?? data.rows, tail: 'empty' };
  });
  return { ...moved, isIndex: false, selects: undefined };
}

/** `data.shift(periods)`, which looks ahead if `periods` is below 0. */
export function shifted(data: Data, periods: Value, origin: Origin): Data {
  const { reversed } = data;
  if (periods.kind !== 'number') {
    const amount = amountOf(periods);
    const isAhead = amount !== undefined && isNegative(amount) && !reversed?.bySorting;
    if (!isAhead) return withLeads(data, () => undefined);
    const [[name, times]] = amount.terms.size === 1 ? amount.terms : [['', 0] as const];
    const share = name.startsWith(LENGTH) && !name.includes('*') ? -times : undefined;
    return withLeads(movedAhead(data, null, origin), (lead) => lead && { ...lead, share });
  }
  if (reversed?.bySorting) return movedAhead(data, periods.value, origin, periods);
  // `[::-1]` may have put newest-first rows in order. Only turning them around again shows that it did not.
  if (reversed && periods.value > 0) return readingBack(data, periods.value, periods);
  return movedAhead(data, -periods.value, origin, periods);
}

/** Notes that each value reads `rows` rows before it, which in reversed data are later ones. */
export function readingBack(data: Data, rows: number, count: NumberValue): Data {
  const { reversed } = data;
  if (!reversed) return derived(data);
  const longest = rows > reversed.reach ? count : reversed.count;
  return derived(data, { reversed: { ...reversed, reach: reversed.reach + rows, count: longest } });
}

/** `data[::-1]`. */
export function turnedAround(data: Data, origin: Origin): Data {
  const { reversed } = data;
  if (!reversed) return derived(data, { reversed: { reach: 0 } });
  const restored = derived(data, { reversed: undefined });
  const isColumn = !data.columns || data.isClosed;
  return reversed.reach > 0 && isColumn ? movedAhead(restored, reversed.reach, origin, reversed.count) : restored;
}

/** After rows are merged into longer bars, a lead is no longer a known number of them. */
export const withUnknownLeads = (data: Data) => withLeads(data, (lead) => lead && { ...lead, bars: null });
