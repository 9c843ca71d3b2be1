const MB = 2 ** 20;

/** Past one of these a file is refused, before it has cost much time or memory. */
export const LIMITS = {
  /** Keeps every offset into the text a 32-bit integer. */
  fileBytes: 2000 * MB,
  unpackedBytes: 1024 * MB,
  /** Of text that is not UTF-8, which is decoded as one string. */
  recodedBytes: 256 * MB,
  /** Prices pack about 4 to 1, and a gzip bomb 1000 to 1. */
  packingRatio: 100,
  lineBytes: 4 * MB,
  rows: 50_000_000,
  columns: 50_000,
  symbols: 100_000,
};

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MB)} MB`;
}
