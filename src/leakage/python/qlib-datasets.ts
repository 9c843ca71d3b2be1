import type { ConfigNode } from '../config/config-node';
import { checkQlib } from '../config/qlib';
import type { Finding } from '../finding';
import { type Node, placeIn, placeOf, textOf } from './syntax/node';
import type { Trace } from './trace';
import { isTime } from './values/time';
import type { Value } from './values/value';

/** Deep enough for the label of a loader within a handler. */
const MAX_DEPTH = 9;
const MAX_VALUES = 5000;

/** qlib's settings mean the same in Python as in YAML, so they are judged as a config. */
export function checkQlibDatasets({ datasets }: Trace): Finding[] {
  return datasets.flatMap(
    ({ settings, node }) => checkQlib({ root: asConfig(settings, node), text: node.cell.text, lines: [] }) ?? [],
  );
}

/** What is not written in the document itself is placed at `holder`. */
function asConfig(settings: Value, holder: Node): ConfigNode {
  let values = 0;
  function convert(value: Value, depth: number): ConfigNode {
    const literal = 'literal' in value && value.literal?.cell.file === holder.cell.file ? value.literal : undefined;
    const place = placeOf(literal ?? holder);
    const isOpen = depth < MAX_DEPTH && values++ < MAX_VALUES;
    if (isOpen && value.kind === 'list')
      return { kind: 'list', place, items: value.items.map((item) => convert(item, depth + 1)) };
    if (isOpen && value.kind === 'dict') {
      const entries = new Map(Array.from(value.entries, ([key, entry]) => [`${key}`, convert(entry, depth + 1)]));
      return { kind: 'map', place, entries };
    }
    if (value.kind !== 'text') return { kind: 'scalar', place, value: null };
    if (!isTime(value)) return { kind: 'scalar', place, value: value.value };
    // A fix rewrites a date within its quotes, so only one that is spelled out there is judged.
    return literal && textOf(literal).slice(1, -1) === value.value
      ? { kind: 'scalar', place: placeIn(literal.cell, literal.start + 1, literal.end - 1), value: value.value }
      : { kind: 'scalar', place, value: null };
  }
  return convert(settings, 0);
}
