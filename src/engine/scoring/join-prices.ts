import { InputError } from '../../core/input-error';
import type { PriceFile } from '../../data/price-file';
import { hasColumn, nameOf, placeOfBar } from '../training/file-words';

/** The bars of `prices` with the columns of `calls`, matched by symbol and time. Labels come from `calls` if it has any. */
export function joinPrices(calls: PriceFile, prices: PriceFile): PriceFile {
  const rowOf = matchBars(calls, prices);
  const ownLabels = hasColumn(calls, 'label');
  const lent = prices.allColumnNames.filter(
    (name) => !hasColumn(calls, name.toLowerCase()) && !(ownLabels && /^label_(?!side)/.test(name)),
  );
  const column = (name: string, read: (file: PriceFile) => Float64Array) => {
    if (lent.includes(name)) return read(prices);
    const values = read(calls);
    return Float64Array.from(rowOf, (row) => (row < 0 ? NaN : values[row]));
  };
  return {
    ...prices,
    path: calls.path,
    notes: [...calls.notes, ...prices.notes],
    allColumnNames: [...calls.allColumnNames, ...lent],
    numbers: (name) => column(name, (file) => file.numbers(name)),
    times: (name) => column(name, (file) => file.times(name)),
    numbersOrWords: (name, words) => column(name, (file) => file.numbersOrWords(name, words)),
    lineOfBar: (bar) => calls.lineOfBar(Math.max(rowOf[bar], 0)),
    sourceRowOfBar: (bar) => calls.sourceRowOfBar(Math.max(rowOf[bar], 0)),
  };
}

/** For each bar of `prices`, the bar of `calls` at its time, or -1. */
function matchBars(calls: PriceFile, prices: PriceFile): Int32Array {
  if (!calls.bars.timed || !prices.bars.timed) {
    throw new InputError(`${nameOf(calls)} cannot be matched with the prices in ${nameOf(prices)}: both need times.`);
  }
  const { time, series } = prices.bars;
  const bySymbol = new Map(series.map((each) => [each.symbol, each]));
  const single = series.length === 1 && calls.bars.series.length === 1;
  const matches = new Int32Array(time.length).fill(-1);
  for (const { symbol, from, to } of calls.bars.series) {
    const unnamed = single && (symbol === null || series[0].symbol === null);
    const other = (unnamed ? series[0] : bySymbol.get(symbol)) ?? { from: 0, to: 0 };
    for (let row = from, bar = other.from; row < to; row++) {
      while (bar < other.to && time[bar] < calls.bars.time[row]) bar++;
      if (bar === other.to || time[bar] !== calls.bars.time[row]) {
        throw new InputError(`${placeOfBar(calls, row)}: ${nameOf(prices)} has no bar of this symbol and time.`);
      }
      matches[bar++] = row;
    }
  }
  return matches;
}
