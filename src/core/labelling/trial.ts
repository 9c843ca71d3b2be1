import type { Series } from '../bars';
import { Outcome } from '../labels';
import { methodNamed } from '../methods';
import { type Evidence, type Judge, Verdict } from '../methods/method';
import type { LabelOptions } from '../options/shared-options';
import { Windows } from './window';

/** All that labelling needs, ready to cross to another thread. */
export interface Case extends Evidence {
  options: LabelOptions;
  /** Null where every bar is an event. */
  events: Uint8Array | null;
  /** Null where every trade is long. */
  sides: Int8Array | null;
}

/** What all methods share: who gets no label and why, the window, the entry and the return. Takes bars in rising order. */
export class Trial {
  readonly verdict = new Verdict();
  /** Of the last labelled bar; NaN where it has none. */
  gain = NaN;

  private readonly judge: Judge;
  private readonly windows: Windows;
  private readonly events: Uint8Array | null;
  private readonly sides: Int8Array | null;
  private readonly atr: Float64Array | null;
  private readonly sigma: Float64Array | null;
  private readonly entries: Float64Array;
  private readonly entryDelay: number;
  private readonly logReturns: boolean;
  private readonly labelIsReturn: boolean;

  constructor(given: Case) {
    const { bars, options, scales } = given;
    const method = methodNamed(options.method);
    this.judge = method.prepare(given, options);
    this.windows = new Windows(bars.time, options.horizon);
    this.events = given.events;
    this.sides = given.sides;
    this.atr = scales.atr ?? null;
    this.sigma = scales.sigma ?? null;
    this.entries = options.entry === 'next-open' ? bars.open : bars.close;
    this.entryDelay = options.entry === 'next-open' ? 1 : 0;
    this.logReturns = options.logReturns;
    this.labelIsReturn = method.writes === 'return';
  }

  hear(bar: number, series: Series): Outcome {
    const { verdict, events, sides, atr, sigma } = this;
    const side = sides === null ? 1 : sides[bar];
    if (side === 0 || (events !== null && events[bar] === 0)) return Outcome.skipped;
    if ((atr !== null && Number.isNaN(atr[bar])) || (sigma !== null && Number.isNaN(sigma[bar]))) return Outcome.warmup;
    const windowEnd = this.windows.endOf(bar, series.to);
    if (windowEnd >= series.to) return Outcome.incomplete;
    const entry = this.entries[bar + this.entryDelay];
    if (Number.isNaN(entry)) return Outcome.invalid;

    verdict.bar = bar;
    verdict.side = side;
    verdict.highLow = series.highLow;
    verdict.entry = entry;
    verdict.windowEnd = verdict.end = verdict.exitBar = windowEnd;
    const outcome = this.judge(verdict);

    const ratio = entry > 0 ? verdict.exit / entry : NaN;
    // Adding 0 turns the -0 of a flat short into 0.
    this.gain = side * (this.logReturns ? (ratio > 0 ? Math.log(ratio) : NaN) : ratio - 1) + 0;
    if (!this.labelIsReturn) return outcome;
    verdict.label = this.gain;
    return Number.isNaN(this.gain) ? Outcome.invalid : outcome;
  }
}
