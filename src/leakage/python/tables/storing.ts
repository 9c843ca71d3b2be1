import { type Context, siteAt } from '../run';
import { textOf } from '../syntax/node';
import { asData, combined, type Data, dataIn, leadOf, withDoubt } from '../values/data';
import { furthest, handleTail, type Lead } from '../values/lead';
import { narrowed, plainCut } from '../values/rows';
import { amountOf, namesIn, printed, type Value } from '../values/value';
import { columnOf, renamedColumns, setColumn, spelledName } from './columns';
import { output } from './loop-outputs';
import { withoutFirstRows } from './positions';
import { type Key, namesColumns, positionOf } from './selection';

/** `table[name] = data`. */
export function storeColumn({ run, scope }: Context, table: Data, name: string, data: Data): void {
  if (table.isClosed && table.columns?.size === 0 && table.rows.cuts.length === 0) table.rows = data.rows;
  const before = table.columns?.get(name)?.lead;
  // On the other path the column may keep what it had.
  const column = scope.undecided > 0 ? { ...data, lead: furthest(data.lead, before) } : data;
  setColumn(table, name, column);
  run.trace.column(name, column);
}

/** `target[keys] = value`, for whole columns or for some rows. Calls `changed` once a column `target` has changed. */
export function store(
  context: Context,
  target: Data,
  keys: Key[],
  value: Value,
  byAccessor: boolean,
  changed: () => void,
): void {
  if (keys.length === 0) return;
  const isWhole = keys.length === 1 && !byAccessor && namesColumns(keys[0]);
  const [rows, columns] = isWhole ? [undefined, keys[0]] : [keys.at(0), keys.at(1)];
  const names = columns && columnsNamedBy(columns);
  const isAllRows = !rows || (!('value' in rows) && !rows.start && !rows.stop);
  const data = asData(value);
  if (names && isAllRows) {
    const isSideBySide = names.length > 1 && data.columns;
    const sourceOf = (name: string) =>
      isSideBySide ? columnOf(data, name) : names.length > 1 ? withDoubt(data) : data;
    for (const name of names) storeColumn(context, target, name, sourceOf(name));
    return;
  }

  const commit = ({ lead, rows: read }: Data) => {
    for (const name of names ?? []) {
      storeColumn(context, target, name, {
        ...columnOf(target, name),
        lead: furthest(columnOf(target, name).lead, lead),
      });
    }
    if (names) return;
    if (target.rows.cuts.length === 0 && !target.columns && data.reads) target.rows = read;
    target.lead = furthest(target.lead, lead);
    changed();
  };
  const rowKey = rows && 'value' in rows ? rows.value : undefined;
  const position = rowKey && (positionOf(rowKey) ?? amountOf(rowKey));
  // A bare array may be the labels of windows, which are stored at their first row.
  if (output(context.run, data, commit, (names ?? target.name ?? byAccessor) ? position : undefined)) return;

  const mask = dataIn(rowKey).filter((each) => each.selects);
  const isEmptying = value.kind === 'none' || /nan|^NA$/i.test(printed(value));
  // Emptying labels, or changing a mask, is one way to purge.
  const lost = [plainCut('unknown', siteAt(context, (rows ?? keys[0]).node))];
  if (target.selects) target.selects = lost;
  if (isEmptying && target.rows.cuts.length > 0 && mask.length === 0) target.rows = narrowed(target.rows, ...lost);
  if (isEmptying) handleTail(leadOf(names ? columnOf(target, names[0] ?? '') : target));
  else commit({ ...data, lead: withoutTail(furthest(combined([data, ...mask]).lead, movedUp(rows, data))) });
}

/** `y[:-h] = c[h:]`. */
function movedUp(rows: Key | undefined, data: Data): Lead | undefined {
  if (!rows || 'value' in rows || rows.start) return undefined;
  const lead = withoutFirstRows(data.rows);
  return lead?.bars && amountOf(rows.stop)?.constant === -lead.bars ? lead : undefined;
}

const withoutTail = (lead: Lead | undefined) => lead && { ...lead, tail: undefined };

function columnsNamedBy(key: Key): string[] | undefined {
  if (!('value' in key) || key.value.kind === 'number') return undefined;
  if (key.value.kind === 'text' || key.value.kind === 'list') return namesIn(key.value).names;
  const spelling = textOf(key.node);
  return [/get_loc\(["'](.+)["']\)/.exec(spelling)?.[1] ?? spelledName(spelling)];
}

/** `table.columns = names`. The columns that are known are the last ones. */
export function renameAll(table: Data, value: Value): void {
  const { names } = namesIn(value);
  // A stacked table's values come after the columns of its index.
  if (!table.columns && table.lead && names.length > 0) setColumn(table, names[names.length - 1], withDoubt(table));
  const skipped = names.length - (table.columns?.size ?? 0);
  Object.assign(table, skipped >= 0 ? renamedColumns(table, (_, at) => names[skipped + at]) : withDoubt(table));
}
