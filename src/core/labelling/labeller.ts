import { buildExtremes, type Extremes, SHORT_WINDOW } from '../barriers/extremes';
import type { BarColumns, Bars } from '../bars';
import { type Crew, shared } from '../crew';
import { InputError } from '../input-error';
import type { Labels } from '../labels';
import { methodNamed } from '../methods';
import { type Distance, parseDistance } from '../options/distance';
import { parseHorizon } from '../options/horizon';
import type { LabelOptions } from '../options/shared-options';
import { averageTrueRange } from '../volatility/atr';
import type { Scales } from '../volatility/ruler';
import { returnDeviation } from '../volatility/sigma';
import { weigh } from '../weights/weigh';
import { classesOf } from './encoding';
import { findEvents } from './events';
import { type Explanation, explain } from './explanation';
import { labelTask } from './label-task';
import { findSides } from './sides';
import type { Case } from './trial';
import { checkHorizon } from './window';

const CHUNK_BARS = 16_384;

/** Labels one set of bars again and again. It keeps what a change of barrier or horizon leaves as it was. */
export class Labeller {
  private readonly kept = new Map<string, { key: string; value: unknown }>();

  constructor(
    private readonly bars: Bars,
    private readonly columns: BarColumns,
    private readonly crew: Crew,
  ) {}

  /** `spare` is an earlier result that is no longer needed: its memory is used again, even if this call fails. */
  async label(options: LabelOptions, spare?: Labels): Promise<Labels> {
    checkHorizon(this.bars, options.horizon);
    const count = this.bars.close.length;
    const given = this.caseFor(options);
    const labels = allocate(count, options, spare);
    // Back-to-back events each depend on the one before.
    const chunkBars = options.events === 'non-overlapping' ? count : CHUNK_BARS;
    const spans = await this.crew.map(labelTask, { given, into: labels, chunkBars }, Math.ceil(count / chunkBars));
    labels.longestSpan = Math.max(...spans);
    await weigh(labels, this.bars, options, this.crew);
    return labels;
  }

  /** Why `bar` got what it has in `labels`, which were made with `options`. */
  explain(bar: number, options: LabelOptions, labels: Labels): Explanation {
    return explain(bar, this.caseFor(options), labels);
  }

  /** The volatilities that `distances` are measured in. */
  scalesFor(distances: Distance[], options: LabelOptions): Scales {
    const { atrColumn, atrPeriod, sigmaSpan } = options;
    const scales: Scales = {};
    if (distances.some(({ unit }) => unit === 'atr')) {
      scales.atr =
        atrColumn === undefined
          ? this.keep('atr', `period ${atrPeriod}`, () => averageTrueRange(this.bars, atrPeriod))
          : this.keep('atr', `column ${atrColumn}`, () =>
              blaming('atrColumn', () => this.columns.priceUnits(atrColumn)),
            );
    }
    if (distances.some(({ unit }) => unit === 'sigma')) {
      scales.sigma = this.keep('sigma', `${sigmaSpan}`, () => returnDeviation(this.bars, sigmaSpan));
    }
    return scales;
  }

  /** The highs and lows of ever larger blocks of bars, or those of the closes. */
  extremes(ofCloses: boolean): Extremes {
    const { high, low, close } = this.bars;
    return this.keep(`extremes ${ofCloses}`, '', () =>
      ofCloses ? buildExtremes(close, close) : buildExtremes(high, low),
    );
  }

  /** Short windows are searched bar by bar, and do without the blocks. */
  private pricesToTouch(closes: boolean, horizon: string): Extremes {
    const { size, unit } = parseHorizon(horizon);
    const { high, low, close } = this.bars;
    if (unit !== 'bars' || size > SHORT_WINDOW) return this.extremes(closes);
    return [closes ? { high: close, low: close } : { high, low }];
  }

  private caseFor(options: LabelOptions): Case {
    const { bars, columns } = this;
    const { events, side, touch, atrColumn, atrPeriod, sigmaSpan } = options;
    const distances = Object.entries(methodNamed(options.method).options)
      .filter(([, option]) => option.kind === 'distance')
      .map(([name]) => parseDistance(String(options[name])));
    return {
      bars,
      options,
      scales: this.scalesFor(distances, options),
      extremes: touch === undefined ? [] : this.pricesToTouch(touch === 'close', options.horizon),
      events: this.keep('events', JSON.stringify([events, atrColumn, atrPeriod, sigmaSpan]), () =>
        blaming('events', () => findEvents(events, bars, columns, (distance) => this.scalesFor([distance], options))),
      ),
      sides:
        typeof side === 'string'
          ? this.keep('sides', side, () => blaming('side', () => findSides(side, bars, columns)))
          : null,
    };
  }

  /** One value a slot, so memory does not grow with the number of settings tried. */
  private keep<T>(slot: string, key: string, compute: () => T): T {
    const kept = this.kept.get(slot);
    if (kept?.key === key) return kept.value as T;
    const value = compute();
    this.kept.set(slot, { key, value });
    return value;
  }
}

/** Ties a complaint about a column to the option that named it. */
function blaming<T>(option: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !error.option ? new InputError(error.message, option) : error;
  }
}

function allocate(count: number, options: LabelOptions, spare?: Labels): Labels {
  const spareFloats = spare
    ? [
        ...new Set([
          spare.label,
          spare.returns,
          spare.uniqueness,
          spare.weight,
          ...spare.extras.map(({ values }) => values),
        ]),
      ]
    : [];
  const floats = () => spareFloats.shift() ?? shared(Float64Array, count);
  const uniqueness = floats();
  const plainWeights = options.weight === 'uniqueness' && options.timeDecay === 1 && !options.classWeights;
  return {
    outcome: spare?.outcome ?? shared(Uint8Array, count),
    span: spare?.span ?? shared(Int32Array, count),
    longestSpan: 0,
    label: floats(),
    returns: floats(),
    uniqueness,
    weight: plainWeights ? uniqueness : floats(),
    extras: (methodNamed(options.method).extras ?? []).map((name) => ({ name, values: floats() })),
    classes: classesOf(options),
  };
}
