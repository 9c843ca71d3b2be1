import { counted } from '../../core/wording';
import type { Finding, Verdict } from '../finding';
import type { Facts } from '../python/analysis/facts';
import type { Split } from '../python/analysis/split';
import { widenGap } from './fixes/gap-fixes';
import { findingFor } from './reporting';
import type { Rule } from './rule';

const rule = 'gap-below-horizon';

export const gapBelowHorizon: Rule = {
  id: rule,
  severity: 'warning',
  summary: 'The gap between training and test rows is shorter than the labels look ahead.',
  find,
};

export interface Separation {
  /** In bars. */
  horizon: number;
  /** The rows between the last training row and the first test row. */
  gap: number;
  /** The number of symbols on each timestamp, where the gap counts the rows of a stacked table. */
  rowsPerBar?: number;
  /** Where only every so many bars are kept. The gap is then given in bars. */
  barsPerRow?: number;
  /** How the author spelled the gap, if not in rows: "20 calendar days". */
  writtenAs?: string;
  /** What the earlier and the later part are for. */
  parts?: [string, string];
}

/** Whether an ordered split leaks, and how to say so. */
export function judgeGap(separation: Separation): Verdict | undefined {
  const { horizon, gap: rows, rowsPerBar = 1, barsPerRow = 1, writtenAs } = separation;
  const [earlier, later] = separation.parts ?? ['training', 'test'];
  const gap = Math.floor(rows / rowsPerBar);
  const overlapping = Math.ceil(horizon / barsPerRow) - Math.floor(gap / barsPerRow);
  if (gap >= horizon || overlapping <= 0) return undefined;
  if (horizon <= barsPerRow) {
    const reach = horizon === 1 ? '1 bar' : '1 row';
    const message = `Labels look ${reach} ahead and the gap is 0: the last ${earlier} label ends on the first ${later} price.`;
    return horizon < barsPerRow ? undefined : { rule, severity: 'information', message, horizon, gap };
  }
  const spelling = writtenAs ?? (rowsPerBar > 1 && rows > 0 ? `${rows} rows of ${rowsPerBar} symbols` : undefined);
  const size = spelling ? `${spelling}, or ${counted(gap, 'bar')}` : gap;
  const last = overlapping === 1 ? `${earlier} label overlaps` : `${overlapping} ${earlier} labels overlap`;
  const each = rowsPerBar > 1 ? ', for each symbol' : '';
  const message = `Labels look ${horizon} bars ahead but the gap is ${size}: the last ${last} the ${later} period${each}.`;
  return { rule, severity: 'warning', message, horizon, gap };
}

function judgeSplit({ label: { bars: horizon }, gap, rowsPerBar, barsPerRow, days }: Split): Verdict | undefined {
  if (rowsPerBar !== 'several' || gap === 0) {
    const writtenAs = days === undefined ? undefined : `${+days.toFixed(1)} calendar days`;
    return judgeGap({ horizon, gap, rowsPerBar: rowsPerBar === 'several' ? 1 : rowsPerBar, barsPerRow, writtenAs });
  }
  // However many symbols there are, they are at least two.
  if (horizon === 1 || gap >= 2 * horizon) return undefined;
  const message =
    `Labels look ${horizon} bars ahead but the gap of ${gap} counts rows, and several symbols share each timestamp: ` +
    `it needs ${horizon} rows for each symbol.`;
  return { rule, severity: 'warning', message, horizon, gap: null };
}

function find(facts: Facts): Finding[] {
  const ordered = facts.splits.filter(({ order }) => order === 'ordered');
  return ordered.flatMap((split) => findingFor(split, judgeSplit(split), () => widenGap(split, facts)));
}
