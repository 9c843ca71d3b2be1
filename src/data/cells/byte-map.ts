import { textOf } from './ascii';

/** Remembers what short runs of bytes mean, so that a word that comes on every row is made into a string only once. */
export class ByteMap<Meaning> {
  private readonly entries = new Map<number, { key: Uint8Array; meaning: Meaning }>();

  constructor(private readonly meaningOf: (text: string) => Meaning) {}

  get(bytes: Uint8Array, from: number, to: number): Meaning {
    let hash = 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    for (hash >>= 2; ; hash++) {
      const entry = this.entries.get(hash);
      if (entry === undefined) break;
      const { key } = entry;
      if (key.length !== to - from) continue;
      let same = 0;
      while (same < key.length && key[same] === bytes[from + same]) same++;
      if (same === key.length) return entry.meaning;
    }
    const meaning = this.meaningOf(textOf(bytes, from, to));
    this.entries.set(hash, { key: Uint8Array.prototype.slice.call(bytes, from, to), meaning });
    return meaning;
  }
}
