/** Numbers and texts as they read in a sentence. Not by Intl, whose first use costs a short command a tenth of its time. */

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 12;

export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ',');
}

/** "1 bar", "1,200 bars". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** Six significant digits and at least two decimals. */
export function formatPrice(price: number): string {
  const decimals = price === 0 ? 2 : Math.min(Math.max(5 - Math.floor(Math.log10(Math.abs(price))), 2), 20);
  return price.toFixed(decimals).replace(/(\.\d\d\d*?)0+$/, '$1');
}

/** A part of a whole, as "55.4%". */
export function formatShare(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** A return, as "+3.30%". */
export function formatReturn(fraction: number): string {
  const tiny = fraction !== 0 && Math.abs(fraction) < 0.001;
  return `${fraction > 0 ? '+' : ''}${(fraction * 100).toFixed(tiny ? 3 : 2)}%`;
}

/** The user's text for a message: short, on one line, and free of control characters. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${short.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '�')}"`;
}

/** The first few of `total` items. */
export function list(items: readonly (string | number)[], total = items.length): string {
  const shown = items.slice(0, LONGEST_LIST);
  return shown.join(', ') + (total > shown.length ? ` and ${formatCount(total - shown.length)} more` : '');
}
