import { siteAt } from '../run';
import { rowAt } from '../tables/positions';
import { withUnknownLeads } from '../tables/shifts';
import { constant, shortName } from '../values/amount';
import { type Data, derived, leadOf, summed, unknown } from '../values/data';
import { isTimeName } from '../values/names';
import { narrowed, newRows, plainCut } from '../values/rows';
import { numberIn, textIn } from '../values/value';
import { argument, type Call } from './call';

export const REDUCTIONS =
  'max min sum mean std var median quantile percentile prod any all count nunique argmax argmin idxmax idxmin ' +
  'skew kurt corr cov agg aggregate first last ohlc size describe value_counts mode amax amin average ptp ' +
  'nanmax nanmin nansum nanmean nanstd nanmedian nanpercentile nanquantile count_nonzero';

export function isAcrossColumns(call: Call, position?: number): boolean {
  const axis = argument(call, position, 'axis');
  return (
    (numberIn(axis) ?? 0) !== 0 ||
    textIn(axis) === 'columns' ||
    textIn(argument(call, undefined, 'how')) === 'horizontal'
  );
}

/** A sum, a maximum or the like. That of a window is still a column; that of a whole column is only a number. */
export function reduced(data: Data, call: Call, name: string): Data {
  if (data.pending === 'window') return derived(data, { pending: undefined });
  if (data.pending === 'timestamps') {
    const rows = narrowed(data.rows, plainCut('timestamps', siteAt(call, call.node)));
    return derived(data, { rows, pending: undefined });
  }
  if (data.pending) return { ...withUnknownLeads(data), rows: newRows(), pending: undefined };
  if (data.reads || isAcrossColumns(call)) {
    return { ...unknown(data.rows), lead: leadOf(data), reads: summed(data.reads) };
  }
  if ((name === 'min' || name === 'max') && isTimeName(data.name)) {
    return rowAt(call, call.node, data, constant(name === 'min' ? 0 : -1));
  }
  return call.args.length > 1 || name === 'quantile'
    ? unknown()
    : unknown(newRows(), shortName(`${data.id}.${name}()`));
}
