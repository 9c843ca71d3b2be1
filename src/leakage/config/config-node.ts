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
