import { type LabelClass, Outcome } from '../labels';
import { normalizeThreshold, parseDistance } from '../options/distance';
import type { Option } from '../options/option';
import { signBeyond, tolerance } from '../prices';
import { Ruler } from '../volatility/ruler';
import { counted, formatPrice } from '../wording';
import type { Verdict } from './docket';
import type { Evidence, Judge } from './method';

/** What the methods share that judge a move as up, down or flat. */

export const UP: LabelClass = { value: 1, name: 'up', sign: 1 };
export const DOWN: LabelClass = { value: -1, name: 'down', sign: -1 };
export const FLAT: LabelClass = { value: 0, name: 'flat', sign: 0 };

const OUTCOME_BY_SIGN = Uint8Array.of(Outcome.down, Outcome.flat, Outcome.up);

export function outcomeOfSign(sign: number): number {
  return OUTCOME_BY_SIGN[sign + 1];
}

export function thresholdOption(distance: string) {
  return {
    kind: 'distance',
    title: 'Threshold',
    help: 'The move that must be passed to count.',
    examples: ['0.5%', '1atr', '1sigma', '0.25pt'],
    default: distance,
    common: true,
    normalize: normalizeThreshold,
  } as const satisfies Option;
}

/** Judges the close at the end of the window against a band of `threshold` either side of the entry. */
export function judgeByBand({ bars: { close }, scales }: Evidence, { threshold }: { threshold: string }): Judge {
  const ruler = new Ruler(parseDistance(threshold), scales);
  return (docket) => {
    const { origin, from, to, entry: entries, span, outcome, sign: signs, exit: exits } = docket;
    for (let index = from; index < to; index++) {
      if (span[index] === 0) continue;
      const entry = entries[index];
      const band = ruler.at(origin + index, entry);
      const exit = close[origin + index + span[index]];
      const sign = signBeyond(exit - entry, band + tolerance(entry));
      docket.upper = entry + band;
      docket.lower = entry - band;
      exits[index] = exit;
      signs[index] = sign;
      outcome[index] = Number.isNaN(band) ? Outcome.invalid : outcomeOfSign(sign);
    }
  };
}

export function describeClose({ bar, end, exit }: Verdict): string {
  return `closed at ${formatPrice(exit)} after ${counted(end - bar, 'bar')}`;
}

export function describeBand(verdict: Verdict): string {
  const where = ['below', 'inside', 'above'][verdict.sign + 1];
  return `${describeClose(verdict)}, ${where} the band from ${formatPrice(verdict.lower)} to ${formatPrice(verdict.upper)}`;
}
