import { type Context, siteAt } from '../run';
import type { Node } from '../syntax/node';
import { isLength } from '../values/amount';
import { type Data, derived, richest, unknown } from '../values/data';
import { isSymbolName } from '../values/names';
import { type Cut, newRows, plainCut, type Rows, sharedLength } from '../values/rows';
import { withoutFirstRows } from './positions';

/** Tables one below another. `count` is their number, if all are known. */
export function stacked(context: Context, node: Node, all: Data[], count: number | undefined): Data {
  const parts = all.filter((part) => !part.isClosed || part.columns?.size !== 0);
  if (parts.length === 0) return unknown();
  const padded = parts.length === 2 ? movedUpBy(parts[0], parts[1]) : undefined;
  if (padded) return padded;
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
    const isOneCutEach = cuts.every((each) => each.length === shared + 1);
    rows = (isOneCutEach ? facingTheTest(parts) : undefined) ?? {
      source: table.rows.source,
      cuts: [...cuts[0].slice(0, shared), lost],
    };
  }
  return derived(table, { rows, reads: undefined, selects: undefined });
}

/** `c[h:]`, filled up to its old length with something else, is `c` shifted. */
function movedUpBy(values: Data, filler: Data): Data | undefined {
  const ahead =
    filler.rows.source === values.rows.source || filler.isPresent || values.columns
      ? undefined
      : withoutFirstRows(values.rows);
  if (!ahead || filler.name || filler.rows.cuts.length > 0) return undefined;
  return derived(values, { rows: ahead.within, lead: ahead });
}

/** Two parts in a row end where the second does. Two around a test fold meet it where the first ends. */
function facingTheTest(parts: Data[]): Rows | undefined {
  const [first, second] = parts.map(({ rows }) => rows.cuts.at(-1));
  if (parts.length !== 2 || first?.kind !== second?.kind) return undefined;
  if (first?.kind === 'times') return parts[1].rows;
  if (first?.kind !== 'positions' || second?.kind !== 'positions') return undefined;
  return parts[isLength(second.stop) && second.stop.constant === 0 && second.stop.terms.size === 1 ? 0 : 1].rows;
}

/** Notes that the rows hold several symbols. */
export function markPanel({ source }: Rows): void {
  source.symbols ??= source.stacked ?? 'several';
}
