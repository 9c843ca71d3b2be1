import { type LabelClass, Outcome } from '../../core/labels';
import { parseDistance } from '../../core/options/distance';
import { total } from '../../core/statistics';
import { Ruler } from '../../core/volatility/ruler';
import { type Bins, type Histogram, histogram, quantiles, roundBins, sampleOf } from './histogram';
import { periodsOf } from './periods';
import type { Subject } from './subject';

const MOST_BINS = 50;
const MOST_PERIODS = 28;
const LEAST_LABELS_A_PERIOD = 30;
const MOST_SYMBOLS = 40;
const TAIL = 0.005;
const SHOULDER = 0.05;

export interface Distribution {
  groups: LabelClass[];
  /** By group. */
  counts: number[];
  returns: Histogram;
  /** In bars, to the label's end. */
  holding: Histogram;
  /** `counts` is by group, then by period. */
  overTime: { starts: number[]; counts: number[][] };
  /** By falling share of the first group. Of many symbols, only those at both ends. Null where there is one. */
  bySymbol: { symbols: string[]; firstBars: number[]; counts: number[][]; omitted: number } | null;
  /** The share of touched labels in which a random walk reaches the take-profit first. Null without two barriers. */
  randomWalk: number | null;
}

export function distribution(subject: Subject): Distribution {
  const { groups, groupOf, labels, summary } = subject;
  const spans = roundBins(1, Math.max(summary.longestSpan, 1), MOST_BINS, 1);
  const holding = histogram(labels.span, groupOf, groups.length, spans);
  return {
    groups,
    counts: holding.counts.map(total),
    returns: histogram(labels.returns, groupOf, groups.length, returnBins(subject)),
    holding,
    overTime: overTime(subject),
    bySymbol: subject.file.bars.series.length > 1 ? bySymbol(subject) : null,
    randomWalk: randomWalk(subject),
  };
}

/** The tails, and what lies far beyond the shoulders, go into the outer bins, so that one crash does not flatten the picture. */
function returnBins(subject: Subject): Bins {
  const sample = sampleLabelled(subject, (bar) => subject.labels.returns[bar]);
  const [least, low, high, most] = quantiles(sample, [TAIL, SHOULDER, 1 - SHOULDER, 1 - TAIL]).map((each) => each || 0);
  const reach = (high - low) / 2 || Infinity;
  return roundBins(Math.max(least, low - reach), Math.min(most, high + reach), MOST_BINS, 1e-6);
}

/** From the first labelled bar in each of some thousand stretches, so that rare events are found too. */
function sampleLabelled({ labels: { span } }: Subject, valueAt: (bar: number) => number): number[] {
  let bar = -1;
  return sampleOf(span.length, (start) => {
    if (bar >= start) return NaN;
    for (bar = start; bar < span.length; bar++) if (span[bar] > 0) return valueAt(bar);
    return NaN;
  });
}

/** The labels of each group among places `from..to` of `order`, or of the bars themselves. */
function countGroups({ groups, groupOf }: Subject, from: number, to: number, order: Int32Array | null): number[] {
  const tally = new Int32Array(groups.length + 1);
  for (let place = from; place < to; place++) tally[groupOf[order ? order[place] : place]]++;
  return Array.from(tally.subarray(0, groups.length));
}

function byGroup({ groups }: Subject, rows: number[][]): number[][] {
  return groups.map((_, group) => rows.map((counts) => counts[group]));
}

function overTime(subject: Subject): Distribution['overTime'] {
  const { file, summary } = subject;
  const { starts, edges } = periodsOf(file, Math.min(summary.labelled / LEAST_LABELS_A_PERIOD, MOST_PERIODS));
  const rows = starts.map((_, period) => countGroups(subject, edges[period], edges[period + 1], file.bars.timeOrder));
  return { starts, counts: byGroup(subject, rows) };
}

function bySymbol(subject: Subject): Distribution['bySymbol'] {
  const ranked = subject.file.bars.series
    .map(({ symbol, from, to }) => {
      const counts = countGroups(subject, from, to, null);
      return { symbol: symbol ?? '', from, counts, share: counts[0] / total(counts) };
    })
    .filter(({ share }) => !Number.isNaN(share))
    .sort((a, b) => b.share - a.share);
  const omitted = ranked.splice(MOST_SYMBOLS / 2, Math.max(0, ranked.length - MOST_SYMBOLS)).length;
  return {
    omitted,
    symbols: ranked.map(({ symbol }) => symbol),
    firstBars: ranked.map(({ from }) => from),
    counts: byGroup(
      subject,
      ranked.map(({ counts }) => counts),
    ),
  };
}

/** Stop / (take + stop). Where the two have different units it differs from bar to bar, and this is its mean. */
function randomWalk(subject: Subject): number | null {
  const { options, labeller, labels, file } = subject;
  if (options.takeProfit === undefined) return null;
  const distances = [options.takeProfit, options.stopLoss].map((text) => parseDistance(String(text)));
  if (distances.some(({ size }) => size === Infinity)) return null;
  const scales = labeller.scalesFor(distances, options);
  const rulers = distances.map((distance) => new Ruler(distance, scales));
  const shares = sampleLabelled(subject, (bar) => {
    const [take, stop] = rulers.map((ruler) => ruler.at(bar, file.bars.close[bar]));
    return labels.outcome[bar] === Outcome.timeout ? NaN : stop / (take + stop);
  });
  return shares.length > 0 ? total(shares) / shares.length : null;
}
