import { InputError } from '../input-error';

export type DistanceUnit = '%' | 'atr' | 'sigma' | 'pt';

/** A threshold or a barrier's width. `none` is an infinite number of points. */
export interface Distance {
  size: number;
  unit: DistanceUnit;
}

const UNITS: Readonly<Record<string, DistanceUnit>> = {
  '%': '%',
  atr: 'atr',
  sigma: 'sigma',
  σ: 'sigma',
  pt: 'pt',
  pts: 'pt',
};

export function parseDistance(text: string): Distance {
  const spelled = text.trim().toLowerCase();
  if (spelled === 'none') return { size: Infinity, unit: 'pt' };
  const [, digits, suffix] = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?)\s*(\S*)$/.exec(spelled) ?? [];
  if (suffix === '') {
    throw new InputError(`"${text}" needs a unit: write ${digits}%, ${digits}atr, ${digits}sigma or ${digits}pt.`);
  }
  if (!Object.hasOwn(UNITS, suffix)) {
    throw new InputError(
      `"${text}" is not a distance. Write a size, with no sign, and a unit: 1.5%, 2atr, 2sigma or 0.25pt.`,
    );
  }
  return { size: Number(digits), unit: UNITS[suffix] };
}

export function formatDistance({ size, unit }: Distance): string {
  return size === Infinity ? 'none' : `${size}${unit}`;
}

/** A threshold may be 0, but must exist. */
export function normalizeThreshold(text: string): string {
  const distance = parseDistance(text);
  if (distance.size === Infinity) throw new InputError('only a barrier can be "none". For no distance, write 0pt.');
  return formatDistance(distance);
}

/** A barrier may be absent, but not at the entry itself. */
export function normalizeBarrier(text: string): string {
  const distance = parseDistance(text);
  if (distance.size === 0)
    throw new InputError('a barrier at the entry is touched at once. For no barrier, write none.');
  return formatDistance(distance);
}
