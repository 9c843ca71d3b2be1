/** A rule such as `cusum:2atr` as its kind, in lower case, and its argument, as written. */
export function splitRule(text: string): [kind: string, argument: string] {
  const [kind, ...rest] = text.split(':');
  return [kind.trim().toLowerCase(), rest.join(':').trim()];
}
