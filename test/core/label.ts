import { soloCrew } from '../../src/core/crew';
import { Labeller } from '../../src/core/labelling/labeller';
import { OUTCOME_NAMES } from '../../src/core/labels';
import { resolveOptions } from '../../src/core/options/label-options';

export function labellerOf(bars, columns = {}) {
  const column = (name) => Float64Array.from(columns[name]);
  return new Labeller(bars, { numbers: column, priceUnits: column, numbersOrWords: column, times: column }, soloCrew);
}

/** One plain object a bar, with only `outcome` where there is no label. */
export function rowsOf(labels) {
  return Array.from(labels.outcome, (code, bar) => {
    const outcome = OUTCOME_NAMES[code];
    if (labels.span[bar] === 0) return { outcome };
    const extras = Object.fromEntries(labels.extras.map(({ name, values }) => [name, values[bar]]));
    const { label, returns, span, weight } = labels;
    return { outcome, label: label[bar], gain: returns[bar], bars: span[bar], weight: weight[bar], ...extras };
  });
}

export async function label(bars, options, columns = {}) {
  return rowsOf(await labellerOf(bars, columns).label(resolveOptions(options)));
}

export const pluck = (rows, key) => rows.map((row) => row[key]);
export const ohlc = (open, high, low, close) => ({ open, high, low, close });
export const still = (price) => ohlc(price, price, price, price);
