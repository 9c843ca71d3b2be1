import type { Distance, DistanceUnit } from '../options/distance';

/** The volatility behind each unit that is in use, one value a bar. */
export type Scales = Partial<Record<DistanceUnit, Float64Array>>;

/** Turns a distance into price at a given bar. */
export class Ruler {
  private readonly size: number;
  private readonly relative: boolean;
  private readonly scale: Float64Array | null;

  constructor({ size, unit }: Distance, scales: Scales) {
    this.size = unit === '%' ? size / 100 : size;
    this.relative = unit === '%' || unit === 'sigma';
    this.scale = scales[unit] ?? null;
  }

  /** NaN where there is nothing to measure with: no volatility, or a share of a price at or below 0. */
  at(bar: number, price: number): number {
    const scale = this.scale === null ? 1 : this.scale[bar];
    const base = this.relative ? price : 1;
    return scale > 0 && base > 0 ? this.size * scale * base : NaN;
  }
}
