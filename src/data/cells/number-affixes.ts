const CURRENCY = /[A-Z]{0,3}\p{Sc}|[A-Z]{3}|zł|Kč|kr\.?|Ft|Rs\.?|Rp|Fr\.?|TL|руб\.?|[円元원]/u;
const SCALES: Readonly<Record<string, number>> = { '': 1, '%': 0.01, k: 1e3, K: 1e3, M: 1e6, B: 1e9 };

let currencyCodes: Set<string> | undefined;

function withoutCurrency(text: string): string {
  const isCurrency = (word: string) =>
    !/^[A-Z]{3}$/.test(word) || (currencyCodes ??= new Set(Intl.supportedValuesOf('currency'))).has(word);
  return text.replace(CURRENCY, (word) => (isCurrency(word) ? '' : word)).replace(/\s/g, '');
}

/** What the text before a number multiplies it by; NaN if it makes the cell no number. */
export function prefixFactor(text: string): number {
  const sign = withoutCurrency(text).replace(/^('|=")/, '');
  if (sign === '' || sign === '+') return 1;
  return /^[-−–(]$/.test(sign) ? -1 : NaN;
}

/** The same for the text after it. */
export function suffixFactor(text: string): number {
  const scale = withoutCurrency(text).replace(/[)"]$/, '');
  if (scale === '-') return -1;
  return Object.hasOwn(SCALES, scale) ? SCALES[scale] : NaN;
}
