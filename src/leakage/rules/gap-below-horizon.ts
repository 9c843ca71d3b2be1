import type { Finding } from '../finding';

export type Verdict = Pick<Finding, 'rule' | 'severity' | 'message' | 'horizon' | 'gap'>;

export interface Separation {
  /** In bars. */
  horizon: number;
  /** The rows between the last training row and the first test row. */
  gap: number;
  /** The number of symbols on each timestamp, where the gap counts the rows of a stacked table. */
  rowsPerBar?: number;
  /** How the author spelled the gap, if not in rows: "20 calendar days". */
  writtenAs?: string;
}

/** Whether an ordered split leaks, and how to say so. */
export function judgeGap({ horizon, gap: rows, rowsPerBar = 1, writtenAs }: Separation): Verdict | undefined {
  const gap = Math.floor(rows / rowsPerBar);
  if (gap >= horizon) return undefined;
  const rule = 'gap-below-horizon';
  if (horizon === 1) {
    const message = 'Labels look 1 bar ahead and the gap is 0: the last training label ends on the first test price.';
    return { rule, severity: 'information', message, horizon, gap };
  }
  const spelling = writtenAs ?? (rowsPerBar > 1 && rows > 0 ? `${rows} rows of ${rowsPerBar} symbols` : undefined);
  const size = spelling ? `${spelling}, or ${gap} ${gap === 1 ? 'bar' : 'bars'}` : gap;
  const last = horizon - gap === 1 ? 'training label overlaps' : `${horizon - gap} training labels overlap`;
  const message = `Labels look ${horizon} bars ahead but the gap is ${size}: the last ${last} the test period.`;
  return { rule, severity: 'warning', message, horizon, gap };
}
