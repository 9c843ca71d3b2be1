import type { Trade } from '../../src/core/labelling/explanation';
import { methodNamed } from '../../src/core/methods';
import { formatDistance, parseDistance } from '../../src/core/options/distance';
import type { LabelOptions } from '../../src/core/options/shared-options';
import { significant } from '../shell/numbers';

/** A barrier, or an edge of the band, of one event. */
export interface Level {
  price: number;
  /** 1 where passing it is good for the trade. */
  sign: 1 | -1;
  /** The option that sets its distance from the entry. */
  option: string;
  caption: string;
}

export function levelsOf({ upper, lower, side }: Trade, options: LabelOptions): Level[] {
  const table = methodNamed(options.method).options;
  return [upper, lower].flatMap((price, below) => {
    if (price === null) return [];
    const sign = side > 0 === !below ? 1 : -1;
    const option = 'threshold' in table ? 'threshold' : sign > 0 ? 'takeProfit' : 'stopLoss';
    return { price, sign, option, caption: `${table[option].title} ${options[option]}` };
  });
}

/**
 * The distance, in the option's own unit, that would put `level` at `price`. Undefined where the drag has crossed the
 * entry, or where a distance of 0 does not show how large its unit is.
 */
export function distanceFor(price: number, level: Level, { entry }: Trade, options: LabelOptions): string | undefined {
  const { size, unit } = parseDistance(String(options[level.option]));
  const perUnit = size > 0 ? (level.price - entry) / size : unit === 'pt' ? level.sign : NaN;
  const wanted = (price - entry) / perUnit;
  return wanted > 0 ? formatDistance({ size: significant(wanted, wanted < 1 ? 2 : 3), unit }) : undefined;
}
