import type { Place } from '../finding';

/** A value of a YAML, JSON or TOML file. Dates are their text. */
export type ConfigNode = ConfigMap | ConfigList | ConfigScalar;

interface Placed {
  place: Place;
  /** Where its key is, if it is an entry of a map. */
  keyPlace?: Place;
}

export interface ConfigMap extends Placed {
  kind: 'map';
  entries: Map<string, ConfigNode>;
}

export interface ConfigList extends Placed {
  kind: 'list';
  items: ConfigNode[];
}

export interface ConfigScalar extends Placed {
  kind: 'scalar';
  value: string | number | boolean | null;
}

export function childrenOf(node: ConfigNode): ConfigNode[] {
  if (node.kind === 'scalar') return [];
  return node.kind === 'map' ? [...node.entries.values()] : node.items;
}

export function entryAt(node: ConfigNode | undefined, ...keys: string[]): ConfigNode | undefined {
  return keys.reduce((map, key) => (map?.kind === 'map' ? map.entries.get(key) : undefined), node);
}

export function valueOf(node: ConfigNode | undefined): ConfigScalar['value'] | undefined {
  return node?.kind === 'scalar' ? node.value : undefined;
}

/** An entry's key and value together; only the key where the value is spread over lines. */
export function placeOfEntry({ place, keyPlace = place }: ConfigNode): Place {
  return keyPlace.start.line === place.end.line ? { ...place, start: keyPlace.start } : keyPlace;
}

export interface Located {
  node: ConfigNode;
  /** The keys and list indices that lead to it. */
  path: (string | number)[];
}

/** `node` and everything below it, but for the branches that `skip` picks. */
export function descendants(node: ConfigNode, skip?: (node: ConfigNode) => boolean): Located[] {
  const found: Located[] = [];
  (function visit(each: ConfigNode, path: Located['path']) {
    if (skip?.(each)) return;
    found.push({ node: each, path });
    if (each.kind === 'scalar') return;
    for (const [step, child] of each.kind === 'map' ? each.entries : each.items.entries()) {
      visit(child, [...path, step]);
    }
  })(node, []);
  return found;
}
