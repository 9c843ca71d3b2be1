import { isAlias, isMap, isScalar, isSeq, parseAllDocuments, type ParsedNode, type Scalar } from 'yaml';
import type { PlaceBetween } from '../../places';
import type { ConfigNode, ConfigScalar } from '../config-node';

/** Reads the first document as YAML 1.1, which is what PyYAML speaks. */
export function readYaml(text: string, between: PlaceBetween): ConfigNode {
  const anchors = new Map<string, ConfigNode>();
  const placeOf = (node: ParsedNode) => between(node.range[0], node.range[1]);
  let mergesLeft = text.length * 10;

  // An anchor is known only once its value is complete, so the result has no cycle.
  function convert(node: ParsedNode): ConfigNode {
    const place = placeOf(node);
    if (isAlias(node)) return { ...(anchors.get(node.source) ?? { kind: 'scalar', value: null }), place };
    let result: ConfigNode;
    if (isScalar(node)) result = { kind: 'scalar', place, value: valueOf(node) };
    else if (isSeq(node)) result = { kind: 'list', place, items: node.items.filter(isParsed).map(convert) };
    else result = { kind: 'map', place, entries: entriesOf(node.items) };
    if (node.anchor) anchors.set(node.anchor, result);
    return result;
  }

  function entriesOf(pairs: { key: ParsedNode | null; value: ParsedNode | null }[]): Map<string, ConfigNode> {
    const entries = new Map<string, ConfigNode>();
    for (const { key, value } of pairs) {
      if (!isScalar(key) || !value) continue;
      const node = convert(value);
      if (key.source === '<<') merge(entries, node);
      else entries.set(key.source, { ...node, keyPlace: placeOf(key) });
    }
    return entries;
  }

  function merge(entries: Map<string, ConfigNode>, merged: ConfigNode): void {
    for (const source of merged.kind === 'list' ? merged.items : [merged]) {
      if (source.kind !== 'map') continue;
      if ((mergesLeft -= source.entries.size) < 0) throw new RangeError('Too many merged keys.');
      for (const [name, entry] of source.entries) if (!entries.has(name)) entries.set(name, entry);
    }
  }

  const options = { version: '1.1', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;
  const root = parseAllDocuments(withoutTemplates(text), options).at(0)?.contents;
  return root ? convert(root) : { kind: 'scalar', place: between(0, 0), value: null };
}

/** qlib fills in Jinja before it reads a config. A value becomes a word and a statement blanks, of the same length. */
function withoutTemplates(text: string): string {
  return text.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g, (tag) => (tag[1] === '{' ? 'x' : ' ').repeat(tag.length));
}

/** `!!omap` and `!!pairs` put bare pairs into a sequence. */
function isParsed(item: unknown): boolean {
  return isScalar(item) || isMap(item) || isSeq(item) || isAlias(item);
}

function valueOf({ value, source }: Scalar.Parsed): ConfigScalar['value'] {
  // PyYAML, unlike the specification, reads a lone y or n as text.
  if (typeof value === 'boolean') return source.length > 1 ? value : source;
  return value === null || typeof value === 'number' ? value : source;
}
