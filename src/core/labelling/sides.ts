import type { BarColumns, Bars } from '../bars';
import { shared } from '../crew';
import { InputError } from '../input-error';
import { splitRule } from '../options/rule';
import { signBeyond, tolerance } from '../prices';

const SIDE_WORDS = { long: 1, buy: 1, short: -1, sell: -1, flat: 0, hold: 0, neutral: 0 };

export function normalizeSide(text: string): string {
  const [kind, argument] = splitRule(text);
  if (kind === 'column' && argument !== '') return `column:${argument}`;
  if (kind !== 'sma' || !/^\d{1,9}\s*,\s*\d{1,9}$/.test(argument)) {
    throw new InputError(`"${text}" is neither column:NAME nor sma:FAST,SLOW.`);
  }
  const [fast, slow] = argument.split(',').map(Number);
  if (fast < 1 || fast >= slow) throw new InputError(`in "${text}", FAST must be at least 1 and less than SLOW.`);
  return `sma:${fast},${slow}`;
}

/** For each bar 1 (long), -1 (short) or 0 (no signal). */
export function findSides(rule: string, bars: Bars, columns: BarColumns): Int8Array {
  const [kind, argument] = splitRule(rule);
  const sides = shared(Int8Array, bars.close.length);
  if (kind === 'column') {
    const signals = columns.numbersOrWords(argument, SIDE_WORDS);
    for (let bar = 0; bar < signals.length; bar++) sides[bar] = signBeyond(signals[bar], 0);
    return sides;
  }
  const [fast, slow] = argument.split(',').map(Number);
  for (const { from, to } of bars.series) {
    const close = bars.close.subarray(from, to);
    const fastMean = new MovingMean(close, fast);
    const slowMean = new MovingMean(close, slow);
    for (let index = 0; index < close.length; index++) {
      const lead = fastMean.advance(index) - slowMean.advance(index);
      if (index + 1 >= slow) sides[from + index] = signBeyond(lead, tolerance(close[index]));
    }
  }
  return sides;
}

/** Carries its rounding error along (Neumaier), since a drifting sum would call equal means a crossing. */
class MovingMean {
  private sum = 0;
  private error = 0;

  constructor(
    private readonly values: Float64Array,
    private readonly length: number,
  ) {}

  advance(index: number): number {
    this.add(this.values[index]);
    if (index >= this.length) this.add(-this.values[index - this.length]);
    return (this.sum + this.error) / this.length;
  }

  private add(value: number): void {
    const sum = this.sum + value;
    this.error += Math.abs(this.sum) >= Math.abs(value) ? this.sum - sum + value : value - sum + this.sum;
    this.sum = sum;
  }
}
