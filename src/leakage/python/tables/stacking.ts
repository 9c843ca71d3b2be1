import { type Context, siteAt } from '../run';
import type { Node } from '../syntax/node';
import { type Data, derived, richest, unknown } from '../values/data';
import { isSymbolName } from '../values/names';
import { type Cut, newRows, plainCut, type Rows, sharedLength } from '../values/rows';

/** Tables one below another. `count` is their number, if all are known. */
export function stacked(context: Context, node: Node, all: Data[], count: number | undefined): Data {
  const parts = all.filter((part) => !part.isClosed || part.columns?.size !== 0);
  if (parts.length === 0) return unknown();
  const table = richest(parts);
  const cuts = parts.map(({ rows }) => rows.cuts.filter((cut) => cut.kind !== 'one-symbol'));
  const isAlike = (other: Cut[]) =>
    other.length === cuts[0].length && other.every((cut, at) => cut.site.node === cuts[0][at].site.node);
  const sources = new Set(parts.map(({ rows }) => rows.source));

  let rows: Rows;
  if (cuts.every((each) => each.length === 0) && sources.size > 1) {
    const { barDays, hasWeekends, isPolars } = table.rows.source;
    rows = newRows({ stacked: count, barDays, hasWeekends, isPolars });
    if ([...(table.columns?.keys() ?? [])].some(isSymbolName)) markPanel(rows);
  } else if (cuts.every(isAlike)) {
    // Each symbol was cut in the same way.
    const isSplit = cuts[0].some((cut) => cut.kind === 'positions' || cut.kind === 'times' || cut.kind === 'fold');
    rows = isSplit ? parts[0].rows : { source: parts[0].rows.source, cuts: cuts[0] };
  } else {
    const shared = Math.min(...cuts.map((each) => sharedLength(each, cuts[0])));
    const lost = plainCut('unknown', siteAt(context, node));
    rows = { source: table.rows.source, cuts: [...cuts[0].slice(0, shared), lost] };
  }
  return derived(table, { rows, reads: undefined, selects: undefined });
}

/** Notes that the rows hold several symbols. */
export function markPanel({ source }: Rows): void {
  source.symbols ??= source.stacked ?? 'several';
}
