import type { Series } from '../bars';
import { type Labels, Outcome } from '../labels';
import { methodNamed } from '../methods';
import type { Docket } from '../methods/docket';
import type { Evidence, Judge } from '../methods/method';
import type { LabelOptions } from '../options/shared-options';
import { returnOf } from '../prices';
import { valuesBySign } from './encoding';
import { Windows } from './window';

/** All that labelling needs, ready to cross to another thread. */
export interface Case extends Evidence {
  options: LabelOptions;
  /** Null where every bar is an event. */
  events: Uint8Array | null;
  /** Null where every trade is long. */
  sides: Int8Array | null;
}

/** Where results go, from bar `origin` on. */
type Sheet = Pick<Labels, 'outcome' | 'span' | 'label' | 'returns' | 'extras'>;

/** What all methods share: who gets no label and why, the window, the entry and the return. Takes bars in rising order. */
export class Trial {
  readonly docket: Docket;
  private readonly judge: Judge;
  private readonly windows: Windows;
  private readonly values: Float64Array | null;

  constructor(
    private readonly given: Case,
    { outcome, span, label, returns, extras }: Sheet,
    origin = 0,
  ) {
    const { bars, options, sides } = given;
    const method = methodNamed(options.method);
    this.judge = method.prepare(given, options);
    this.windows = new Windows(bars.time, options.horizon);
    this.values = method.writes === 'return' ? null : valuesBySign(options);
    this.docket = {
      origin,
      from: 0,
      to: 0,
      highLow: false,
      entry: options.entry === 'next-open' ? bars.open.subarray(origin + 1) : bars.close.subarray(origin),
      side: sides?.subarray(origin) ?? null,
      span,
      outcome,
      sign: label,
      exit: returns,
      extras: extras.map(({ values }) => values),
      upper: NaN,
      lower: NaN,
    };
  }

  /** Gives each of bars `from..to` a reason for having no label, or else the method's verdict. */
  hear(series: Series, from: number, to: number): void {
    const { docket } = this;
    docket.from = from - docket.origin;
    docket.to = to - docket.origin;
    docket.highLow = series.highLow;
    this.admit(series.to);
    this.judge(docket);
  }

  /** Turns the signs and exits just heard into labels and returns, in place. Gives the longest span. */
  conclude(): number {
    const { from, to, entry, side, span, outcome, sign: label, exit: returns } = this.docket;
    const { values } = this;
    const { logReturns } = this.given.options;
    let longest = 0;
    for (let index = from; index < to; index++) {
      if (outcome[index] >= Outcome.takeProfit) {
        const gain = (returns[index] = returnOf(
          side === null ? 1 : side[index],
          entry[index],
          returns[index],
          logReturns,
        ));
        label[index] = values === null ? gain : values[(label[index] | 0) + 1];
        if (values !== null || !Number.isNaN(gain)) {
          if (span[index] > longest) longest = span[index];
          continue;
        }
        outcome[index] = Outcome.invalid;
      }
      span[index] = 0;
    }
    return longest;
  }

  private admit(seriesEnd: number): void {
    const { origin, from, to, entry, side, span, outcome } = this.docket;
    const { windows } = this;
    const { events } = this.given;
    const { atr = null, sigma = null } = this.given.scales;
    for (let index = from; index < to; index++) {
      const bar = origin + index;
      const end = windows.endOf(bar, seriesEnd);
      if ((side !== null && side[index] === 0) || (events !== null && events[bar] === 0))
        outcome[index] = Outcome.skipped;
      else if (isWarmingUp(atr, bar) || isWarmingUp(sigma, bar)) outcome[index] = Outcome.warmup;
      else if (end >= seriesEnd) outcome[index] = Outcome.incomplete;
      else if (Number.isNaN(entry[index])) outcome[index] = Outcome.invalid;
      else {
        span[index] = end - bar;
        continue;
      }
      span[index] = 0;
    }
  }
}

function isWarmingUp(scale: Float64Array | null, bar: number): boolean {
  return scale !== null && Number.isNaN(scale[bar]);
}
