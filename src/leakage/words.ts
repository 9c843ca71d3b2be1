/** A name in one spelling: `labelHorizon`, `LABEL-HORIZON` and `label.horizon` are all "label horizon". */
export function wordsOf(key: string | number): string {
  return String(key)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase();
}
