import { type Bars, type Series, seriesIndexOf } from '../../core/bars';
import { counted, formatPrice, list, quote } from '../../core/wording';
import type { Arrangement } from '../bars/arrange';
import type { BuiltBars } from '../bars/build-bars';
import { addRow, noRows, type RowList } from '../cells/cell-reader';
import { DAY } from '../cells/epoch-reader';
import type { Note } from '../price-file';
import type { Table } from '../table';
import { linesOf } from './in-rows';

/** The longest that exchanges close for a holiday. */
const LONGEST_HOLIDAY = 11 * DAY;
const STEPS_IN_A_HOLE = 20;
const STEPS_SAMPLED = 101;
/** How far a day's own move may take a split's jump from a whole ratio. */
const SPLIT_TOLERANCE = 0.06;

/** What in the bars would make labels mislead. */
export function findingsInBars(table: Table, built: BuiltBars, { rowOfBar }: Arrangement): Note[] {
  const { bars, otherBasis, factors, unadjusted } = built;
  const { time, close, series } = bars;
  const notes: Note[] = [];
  const warn = (message: string) => notes.push({ severity: 'warning', message });
  const lines = (found: RowList) =>
    linesOf(table, { ...found, first: found.first.map((bar) => rowOfBar?.[bar] ?? bar) });
  const whose = (bar: number) =>
    series.length > 1 ? ` in ${quote(series[seriesIndexOf(series, bar)].symbol ?? '')}` : '';

  const [repeats, holes, splits] = [noRows(), noRows(), noRows()];
  for (const each of series) {
    if (bars.timed) findInTimes(time, each, repeats, holes);
    findSplits(bars, each, splits);
  }

  if (factors)
    notes.push({
      severity: 'information',
      message: 'Prices are scaled by the adjusted close; --no-adjust turns that off.',
    });
  if (unadjusted > 0)
    warn(`The adjusted close is missing on ${counted(unadjusted, 'bar')}. The nearest earlier scale is used there.`);
  if (otherBasis.length > 0) {
    const symbols = series.length > 1 ? ` for ${list(otherBasis.map(({ symbol }) => quote(symbol ?? '')))}` : '';
    warn(`Open, high and low are ignored${symbols}: the close often lies outside them, so they are on another basis.`);
  }
  if (repeats.count > 0) {
    warn(
      `There ${repeats.count === 1 ? 'is' : 'are'} ${counted(repeats.count, 'duplicate time')} (${lines(repeats)}). Each such row counts as a bar of its own.`,
    );
  }
  if (holes.count > 0) {
    const [bar] = holes.first;
    warn(
      `Time has ${counted(holes.count, 'long hole')} (before ${lines(holes)}), such as ${duration(time[bar] - time[bar - 1])}${whose(bar)}. Labels reach across holes.`,
    );
  }
  if (splits.count > 0) {
    const [bar] = splits.first;
    const jump = `${formatPrice(close[bar - 1])} to ${formatPrice(close[bar])}${whose(bar)}`;
    warn(
      `${counted(splits.count, 'jump looks', 'jumps look')} like an unadjusted split (${lines(splits)}), such as ${jump}. Labels take it for a real move.`,
    );
  }
  return notes;
}

function findInTimes(time: Float64Array, { from, to }: Series, repeats: RowList, holes: RowList): void {
  const step = usualStep(time, from, to);
  const longest = Math.max(LONGEST_HOLIDAY, 3 * step);
  const pause = Math.min(Math.max(STEPS_IN_A_HOLE * step, DAY / 24), longest);
  const pauses: number[] = [];
  for (let bar = from + 1; bar < to; bar++) {
    const gap = time[bar] - time[bar - 1];
    if (gap === 0) addRow(repeats, bar);
    else if (gap > pause) pauses.push(bar);
  }
  // Nights and weekends are no holes. Only a market that never closes has no such pause in most fortnights.
  const closesOften = pauses.length >= Math.floor((time[to - 1] - time[from]) / (14 * DAY));
  for (const bar of pauses) if (!closesOften || time[bar] - time[bar - 1] > longest) addRow(holes, bar);
}

/** The median of some of the steps between different times. */
function usualStep(time: Float64Array, from: number, to: number): number {
  const steps: number[] = [];
  for (let bar = from + 1; bar < to; bar += Math.ceil((to - from) / STEPS_SAMPLED)) {
    if (time[bar] > time[bar - 1]) steps.push(time[bar] - time[bar - 1]);
  }
  return Float64Array.from(steps).sort()[(steps.length - 1) >> 1] ?? 0;
}

/** A split is there at the open, and comes close to a whole ratio. */
function findSplits({ open, close }: Bars, { from, to }: Series, splits: RowList): void {
  for (let bar = from + 1; bar < to; bar++) {
    const before = close[bar - 1];
    if (close[bar] > 0.6 * before && 0.6 * close[bar] < before) continue;
    const after = open[bar] > 0 ? open[bar] : close[bar];
    const ratio = Math.max(before / after, after / before);
    if (before > 0 && ratio > 1.5 && Math.abs(ratio / Math.round(ratio) - 1) < SPLIT_TOLERANCE) addRow(splits, bar);
  }
}

function duration(milliseconds: number): string {
  const days = milliseconds / DAY;
  return days >= 2 ? counted(Math.round(days), 'day') : counted(Math.round(days * 24), 'hour');
}
