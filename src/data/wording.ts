import { formatCount } from '../core/wording';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 12;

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
