import type { Outcome } from '../labels';

/**
 * A run of one series' bars for a method to judge in one tight loop, which is twice as fast as a call for each.
 * The columns are the labels' own memory. They start at bar `origin`, and so do the indices `from..to`.
 */
export interface Docket {
  origin: number;
  from: number;
  to: number;
  highLow: boolean;
  entry: Float64Array;
  /** 1 for long, -1 for short. Null where every trade is long. */
  side: Int8Array | null;
  /** Given as the window's length, or as 0 for a bar to pass over. To be cut where the label ends sooner. */
  span: Int32Array;

  // The method fills in the rest, for each bar that it does not pass over.
  outcome: Uint8Array;
  /** -1, 0 or 1: encoding comes later. */
  sign: Float64Array;
  /** The exit price. */
  exit: Float64Array;
  /** The values of the method's extra columns. */
  extras: Float64Array[];
  /** To explain the last bar judged: its barriers or band, not finite where there is none. */
  upper: number;
  lower: number;
}

/** All about one event. */
export interface Verdict {
  bar: number;
  outcome: Outcome;
  sign: number;
  side: number;
  entry: number;
  /** The last bar that the label depends on. */
  end: number;
  exit: number;
  upper: number;
  lower: number;
  extras: number[];
}
