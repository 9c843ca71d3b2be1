import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import type { Place } from '../../finding';
import type { PlaceBetween } from '../../places';
import type { ConfigMap, ConfigNode } from '../config-node';

export function readToml(text: string, between: PlaceBetween): ConfigNode | undefined {
  const placeOf = (node: AST.TOMLNode) => between(...node.range);

  function convert(node: AST.TOMLContentNode): ConfigNode {
    const place = placeOf(node);
    if (node.type === 'TOMLArray') return { kind: 'list', place, items: node.elements.map(convert) };
    if (node.type === 'TOMLInlineTable') return fill(emptyMap(place), node.body);
    return { kind: 'scalar', place, value: 'datetime' in node ? node.datetime : node.value };
  }

  function fill(table: ConfigMap, body: (AST.TOMLKeyValue | AST.TOMLTable)[]): ConfigMap {
    for (const item of body) {
      const keyPlace = placeOf(item.key);
      if (item.type === 'TOMLTable') {
        fill(tableAt(table, item.resolvedKey, keyPlace), item.body);
      } else {
        const path = getStaticTOMLValue(item.key);
        const { entries } = tableAt(table, path.slice(0, -1), keyPlace);
        entries.set(path[path.length - 1], { ...convert(item.value), keyPlace });
      }
    }
    return table;
  }

  try {
    const [top] = parseTOML(text).body;
    return fill(emptyMap(placeOf(top)), top.body);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

function emptyMap(place: Place): ConfigMap {
  return { kind: 'map', place, entries: new Map() };
}

/** Makes the tables along `path` that are not there yet. The parser has already refused paths that conflict. */
function tableAt(root: ConfigMap, path: (string | number)[], place: Place): ConfigMap {
  let node = root as ConfigNode;
  for (const [depth, step] of path.entries()) {
    const fresh: ConfigNode =
      typeof path[depth + 1] === 'number' ? { kind: 'list', place, items: [] } : emptyMap(place);
    if (node.kind === 'list') {
      node = node.items[Number(step)] ??= fresh;
    } else if (node.kind === 'map') {
      const child: ConfigNode = node.entries.get(String(step)) ?? { ...fresh, keyPlace: place };
      node.entries.set(String(step), child);
      node = child;
    }
  }
  return node as ConfigMap;
}
