import { InputError } from '../input-error';
import type { Option } from './option';

const MILLISECONDS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 } as const;

export interface Horizon {
  size: number;
  unit: 'bars' | keyof typeof MILLISECONDS;
}

const SPELLINGS: readonly [RegExp, Horizon['unit']][] = [
  [/^(bars?)?$/i, 'bars'],
  [/^(s|secs?|seconds?)$/i, 's'],
  // A capital M is a month to pandas and a minute to MetaTrader, so it is neither here.
  [/^m$/, 'm'],
  [/^(mins?|minutes?)$/i, 'm'],
  [/^(h|hours?)$/i, 'h'],
  [/^(d|days?)$/i, 'd'],
  [/^(w|weeks?)$/i, 'w'],
];

export function parseHorizon(text: string): Horizon {
  const [, digits, suffix] = /^(\d{1,9}(?:\.\d+)?)\s*([a-z]*)$/i.exec(text.trim()) ?? [];
  const unit = digits && SPELLINGS.find(([spelling]) => spelling.test(suffix))?.[1];
  const size = Number(digits);
  if (!unit || (unit === 'bars' && !Number.isInteger(size))) {
    throw new InputError(`"${text}" is neither a count of bars, such as 20, nor a duration, such as 90m, 2h or 5d.`);
  }
  if (size === 0) throw new InputError('a label must look at least 1 bar ahead, not 0.');
  return { size, unit };
}

export function formatHorizon({ size, unit }: Horizon): string {
  return unit === 'bars' ? String(size) : `${size}${unit}`;
}

/** Null for a count of bars. Rounded to the microsecond, since 1.1 hours is not a whole number in floating point. */
export function millisecondsOf({ size, unit }: Horizon): number | null {
  return unit === 'bars' ? null : Math.round(size * MILLISECONDS[unit] * 1000) / 1000;
}

export function horizonOption(bars: number) {
  return {
    kind: 'horizon',
    title: 'Horizon',
    help: 'How far a label looks ahead, in bars or as a duration.',
    examples: ['20', '90m', '2h', '5d'],
    default: String(bars),
    common: true,
    normalize: (text) => formatHorizon(parseHorizon(text)),
  } as const satisfies Option;
}
