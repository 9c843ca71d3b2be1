export const DIRECTIONS = ['down', 'flat', 'up'] as const;
export const DECISIONS = ['pass', 'act'] as const;
export type ClassName = (typeof DIRECTIONS | typeof DECISIONS)[number];

export const [DOWN, FLAT, UP] = DIRECTIONS.keys();
export const [PASS, ACT] = DECISIONS.keys();
/** No call, or no label. */
export const NONE = -1;

/** What a model said of each bar. Classes are given by their place in `classes`. */
export interface Calls {
  classes: readonly ClassName[];
  called: Int8Array;
  /** By class; null for a class that the model does not know. Empty where it gave only classes. */
  probabilities: (Float64Array | null)[];
  /** For meta-labels: the side of the signal that is acted on or passed over. */
  primary: Int8Array | null;
}

/** The likeliest class of each bar or, with `least`, the likelier trade wherever it is that likely. A tie is no trade. */
export function callsFrom(probabilities: Calls['probabilities'], bars: number, least: number | undefined): Int8Array {
  const never = new Float64Array(bars);
  const of = (index: number) => probabilities[index] ?? never;
  const meta = probabilities.length === DECISIONS.length;
  const [against, idle, favour] = meta ? [never, of(PASS), of(ACT)] : [of(DOWN), of(FLAT), of(UP)];
  const [noTrade, trade] = meta ? [PASS, ACT] : [FLAT, UP];
  const called = new Int8Array(bars);
  for (let bar = 0; bar < bars; bar++) {
    const best = Math.max(against[bar], favour[bar]);
    const trades = (meta || against[bar] !== favour[bar]) && (least === undefined ? best > idle[bar] : best >= least);
    called[bar] = Number.isNaN(best) ? NONE : !trades ? noTrade : best === favour[bar] ? trade : DOWN;
  }
  return called;
}

/** The primary signal by itself: it acts wherever the second model was asked. */
export function unfiltered(calls: Calls): Calls {
  return { ...calls, called: calls.called.map((call) => (call === NONE ? NONE : ACT)), probabilities: [] };
}

/** For each bar 1 (long), -1 (short) or 0. */
export function sidesOf({ called, primary }: Calls): Float64Array {
  const sides = new Float64Array(called.length);
  for (let bar = 0; bar < called.length; bar++) {
    if (called[bar] !== NONE) sides[bar] = primary ? primary[bar] * called[bar] : called[bar] - FLAT;
  }
  return sides;
}
