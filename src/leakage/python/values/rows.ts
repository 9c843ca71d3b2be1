import type { Node } from '../syntax/node';
import { type Amount, freshName, LENGTH, subtract, symbol } from './amount';
import type { Site } from './scope';
import type { NumberValue } from './value';

/** A run of rows in time order: a loaded file, or any table whose making was not followed. */
export interface Source {
  id: string;
  /**
   * A `counter` is row numbers, and an `expression` a polars column: both stand for rows of some other table.
   * `timeless` data, such as a toy dataset, is no time series.
   */
  origin?: 'parameter' | 'counter' | 'expression' | 'random' | 'timeless';
  /** How many tables were stacked to make it. */
  stacked?: number;
  /** How many symbols share each timestamp. */
  symbols?: number | 'several';
  /** The length of a bar, and whether weekends have bars, where the code says so. */
  barDays?: number;
  hasWeekends?: boolean;
  isPolars?: boolean;
  /** The code deals with the last so many rows, whose future is unknown. */
  handledTail?: number;
}

/** Which rows a table holds: those of its source, narrowed by each cut in turn. */
export interface Rows {
  source: Source;
  cuts: readonly Cut[];
}

export type Cut = PositionCut | TimeCut | FoldCut | StrideCut | PlainCut;

interface CutBase {
  /** Equal for cuts that take the same rows, as those of `X[:k]` and `y[:k]` do. */
  key: string;
  site: Site;
  /** When the code first asked how many rows were left. */
  measuredAt?: number;
}

export interface PositionCut extends CutBase {
  kind: 'positions';
  start: Amount;
  stop: Amount;
  /** The number of rows left out after `stop`. */
  dropped: Amount;
  stopNode?: Node;
  /** It takes out one row, which is no longer a table. */
  isRow?: boolean;
  /** The same cut by time, if it was made on a list of timestamps. */
  asTimes?: TimeCut;
  /** The author's number behind one of its ends. */
  count?: NumberValue;
}

export interface TimeCut extends CutBase {
  kind: 'times';
  column: string;
  from?: TimeBound;
  to?: TimeBound;
}

export interface TimeBound {
  time: Amount;
  inclusive: boolean;
}

export interface FoldCut extends CutBase {
  kind: 'fold';
  splitter: Splitter;
  side: 'train' | 'test';
}

interface StrideCut extends CutBase {
  kind: 'stride';
  /** NaN if it is not known. */
  step: number;
}

/**
 * - `filtered`: some rows are gone, by their values, so that a row may be more than a bar from the next.
 * - `unknown`: rows were chosen in a way that may be a purge.
 * - `timestamps` and `one-symbol`: one row is left for each timestamp.
 */
interface PlainCut extends CutBase {
  kind: 'shuffled' | 'filtered' | 'unknown' | 'timestamps' | 'one-symbol';
}

/** A library's way to divide rows into training and test parts. */
export interface Splitter {
  kind: 'splitter';
  /** As a message names it. */
  name: string;
  order: 'ordered' | 'shuffled' | 'folds';
  /** In rows, or in timestamps if `countsTimestamps`. Undefined if it is not known. */
  gap: number | undefined;
  countsTimestamps?: boolean;
  site: Site;
  remedy?: Remedy;
  /** Its `split` was called. */
  isUsed?: boolean;
}

/** How a quick fix can change the call that makes a splitter. */
export type Remedy =
  | { kind: 'set-gap'; parameters: { name: string; position?: number }[]; extra: number }
  | { kind: 'replace-call' }
  | { kind: 'pass-splitter'; parameter: string }
  | { kind: 'trim-outputs' };

const MAX_CUTS = 40;

const NO_CUTS: readonly Cut[] = [];

export const newRows = (facts?: Omit<Source, 'id'>): Rows => ({
  source: Object.assign({ id: freshName() }, facts),
  cuts: NO_CUTS,
});

export function narrowed(rows: Rows, ...cuts: Cut[]): Rows {
  return rows.cuts.length > MAX_CUTS ? newRows() : { source: rows.source, cuts: [...rows.cuts, ...cuts] };
}

export const plainCut = (kind: PlainCut['kind'], site: Site, key = freshName()): Cut => ({ kind, key, site });

export const strideCut = (site: Site, step = NaN): Cut => ({ kind: 'stride', key: `::${step}`, site, step });

export const foldCut = (splitter: Splitter, side: FoldCut['side'], use = ''): FoldCut => ({
  kind: 'fold',
  key: `${side} ${splitter.site.moment}${use}`,
  site: splitter.site,
  splitter,
  side,
});

export function lengthOf({ source, cuts }: Rows): Amount {
  const last = cuts.findLast((cut) => cut.kind !== 'shuffled');
  if (last?.kind === 'positions' && !last.isRow) return subtract(last.stop, last.start);
  return symbol(`${LENGTH}${source.id} ${last?.key ?? ''}`);
}

/** The number of leading cuts that two lists have in common. */
export function sharedLength(a: readonly Cut[], b: readonly Cut[]): number {
  let shared = 0;
  while (shared < a.length && a[shared].key === b[shared]?.key) shared++;
  return shared;
}
