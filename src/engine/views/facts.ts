import { type Bars, firstWhere, type Series, seriesIndexOf } from '../../core/bars';
import type { DistanceUnit } from '../../core/options/distance';
import { barSeconds, mostSymbolsPerTime } from '../../core/spacing';
import type { Note, PriceFile } from '../../data/price-file';
import { quantiles, sampleOf } from './histogram';
import { type Candles, candlesOf } from './price-window';
import { wallClock } from './wall-clock';

const OUTLINE_POINTS = 600;

/** What was read, whatever the labels. */
export interface FileFacts extends Pick<PriceFile, 'adjusted' | 'columns' | 'columnNames' | 'reading'> {
  bars: number;
  symbols: number;
  symbolsPerTime: number;
  timed: boolean;
  barSeconds: number | null;
  notes: Note[];
  /** Roughly how many of each unit a bar moves, to give sliders their range and to convert between units. */
  usualMove: Record<DistanceUnit, number>;
}

export interface SeriesFacts extends Series {
  /** Its place among the file's series. */
  index: number;
  /** All of it, for the overview strip. */
  outline: Candles;
}

export function fileFacts({ bars, adjusted, columns, columnNames, reading, notes }: PriceFile): FileFacts {
  return {
    bars: bars.close.length,
    symbols: bars.series.length,
    symbolsPerTime: mostSymbolsPerTime(bars),
    timed: bars.timed,
    barSeconds: barSeconds(bars),
    usualMove: usualMove(bars),
    adjusted,
    columns,
    columnNames,
    reading,
    notes,
  };
}

export function seriesFacts(file: PriceFile, bar: number): SeriesFacts {
  const { bars } = file;
  const index = seriesIndexOf(bars.series, Math.min(bar, bars.close.length - 1));
  const series = bars.series[index];
  const step = Math.ceil((series.to - series.from) / OUTLINE_POINTS);
  return { ...series, index, outline: candlesOf(file, series.from, series.to, step) };
}

export function barAt(file: PriceFile, near: number, wanted: number): number {
  const { series } = file.bars;
  const { from, to } = series[seriesIndexOf(series, near)];
  return firstWhere(from, to - 1, (bar) => wallClock(file, bar) >= wanted);
}

function usualMove({ high, low, close }: Bars): FileFacts['usualMove'] {
  const range = (bar: number) => Math.max(high[bar], close[bar - 1]) - Math.min(low[bar], close[bar - 1]);
  const median = (of: (bar: number) => number) =>
    quantiles(
      sampleOf(close.length, (bar) => (bar > 0 && of(bar)) || NaN),
      [0.5],
    )[0] || 1;
  const share = median((bar) => range(bar) / Math.abs(close[bar]));
  // The median size of a normal change is 0.6745 of its deviation.
  const sigma = median((bar) => Math.abs(close[bar] / close[bar - 1] - 1)) / 0.6745;
  return { atr: 1, pt: median(range), '%': 100 * share, sigma: share / sigma };
}
