import { textOf } from './ascii';

/** Remembers what short runs of bytes mean, so that a word that comes on every row is made into a string only once. */
export class ByteMap<Meaning> {
  private readonly entryOfHash = new Map<number, number>();
  private readonly meanings: Meaning[] = [];
  /** All keys, one after the other. */
  private keys = new Uint8Array(64);
  private readonly keyStarts = [0];

  constructor(private readonly meaningOf: (text: string) => Meaning) {}

  get(bytes: Uint8Array, from: number, to: number): Meaning {
    const { keys, keyStarts } = this;
    let hash = 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    hash = (hash ^ (hash >>> 15)) & 0x1fffffff;
    for (let entry; (entry = this.entryOfHash.get(hash)) !== undefined; hash++) {
      if (keyStarts[entry + 1] - keyStarts[entry] !== to - from) continue;
      let at = from;
      for (let key = keyStarts[entry]; at < to && keys[key] === bytes[at]; key++) at++;
      if (at === to) return this.meanings[entry];
    }
    return this.add(hash, bytes.subarray(from, to));
  }

  private add(hash: number, key: Uint8Array): Meaning {
    const start = this.keyStarts[this.meanings.length];
    if (start + key.length > this.keys.length) {
      const keys = new Uint8Array(2 * (start + key.length));
      keys.set(this.keys);
      this.keys = keys;
    }
    this.keys.set(key, start);
    this.keyStarts.push(start + key.length);
    this.entryOfHash.set(hash, this.meanings.length);
    const meaning = this.meaningOf(textOf(key, 0, key.length));
    this.meanings.push(meaning);
    return meaning;
  }
}
