import { type Node, parseTree } from 'jsonc-parser';
import type { PlaceBetween } from '../../places';
import type { ConfigNode, ConfigScalar } from '../config-node';

export function readJson(text: string, between: PlaceBetween): ConfigNode | undefined {
  const placeOf = (node: Node) => between(node.offset, node.offset + node.length);

  function convert(node: Node): ConfigNode {
    const [place, children] = [placeOf(node), node.children ?? []];
    if (node.type === 'array') return { kind: 'list', place, items: children.map(convert) };
    if (node.type !== 'object') return { kind: 'scalar', place, value: node.value as ConfigScalar['value'] };
    const entries = new Map<string, ConfigNode>();
    for (const property of children) {
      const [key, value] = property.children ?? [];
      if (value) entries.set(String(key.value), { ...convert(value), keyPlace: placeOf(key) });
    }
    return { kind: 'map', place, entries };
  }

  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && convert(root);
}
