import { type DistanceUnit, parseDistance } from '../../src/core/options/distance';
import { type Horizon, millisecondsOf, parseHorizon } from '../../src/core/options/horizon';
import type { Option } from '../../src/core/options/option';
import { significant } from '../shell/numbers';
import type { Hints } from './field';
import { ladder } from './ladder';

export interface Amount {
  size: number;
  unit: string;
}

/** A kind of value that has a size, and so a slider. */
export interface Measure {
  units: { value: string; label: string }[];
  /** Throws an InputError. */
  parse(text: string): Amount;
  format(size: number | string, unit: string): string;
  stops(unit: string): number[];
  /** About the same amount in another unit. */
  convert(amount: Amount, unit: string): number;
}

const NONE = 'none';
const SOME_MOVE: Record<DistanceUnit, number> = { '%': 1, atr: 1, sigma: 1, pt: 1 };
const TIME_UNITS = { s: 'sec', m: 'min', h: 'hours', d: 'days', w: 'weeks' };

export function measureOf(option: Option, hints: Hints): Measure | undefined {
  if (option.kind === 'distance') return distances(option.examples.includes(NONE), hints);
  if (option.kind === 'horizon') return horizons(hints);
  if ((option.kind !== 'integer' && option.kind !== 'number') || !option.common) return undefined;
  const usual = Number(option.default) || 1;
  const stops = ladder(Math.max(option.min, usual / 5), Math.min(option.max, usual * 20), option.kind === 'integer');
  return {
    units: [],
    parse: (text) => ({ size: Number(text), unit: '' }),
    format: String,
    stops: () => (option.min === 0 ? [0, ...stops] : stops),
    convert: ({ size }) => size,
  };
}

/** A barrier may be absent, and a threshold may be 0. */
function distances(isBarrier: boolean, { usualMove = SOME_MOVE }: Hints): Measure {
  const usual = (unit: string) => usualMove[unit as DistanceUnit] ?? 1;
  const units = [...Object.keys(SOME_MOVE), ...(isBarrier ? [NONE] : [])];
  return {
    units: units.map((unit) => ({ value: unit, label: unit })),
    parse(text) {
      const distance = parseDistance(text);
      return distance.size === Infinity ? { size: Infinity, unit: NONE } : distance;
    },
    format: (size, unit) => (unit === NONE ? NONE : `${size}${unit}`),
    stops: (unit) => [...(isBarrier ? [] : [0]), ...ladder(usual(unit) / 10, usual(unit) * 30)],
    convert: ({ size, unit: from }, to) => significant(usual(to) * (from === NONE ? 2 : size / usual(from)), 2),
  };
}

function horizons({ barSeconds }: Hints): Measure {
  const milliseconds = (unit: string) =>
    millisecondsOf({ size: 1, unit: unit as Horizon['unit'] }) ?? 1000 * (barSeconds ?? 1);
  const timeUnits = Object.entries(TIME_UNITS).map(([value, label]) => ({ value, label }));
  return {
    units: [{ value: 'bars', label: 'bars' }, ...timeUnits],
    parse: parseHorizon,
    format: (size, unit) => (unit === 'bars' ? String(size) : `${size}${unit}`),
    stops(unit) {
      const bar = Math.max(1, milliseconds('bars') / milliseconds(unit));
      return ladder(bar, bar * 500, true);
    },
    convert: ({ size, unit: from }, to) => Math.max(1, Math.round((size * milliseconds(from)) / milliseconds(to))),
  };
}
