import type { Node, Origin } from '../syntax/node';
import type { Rows } from './rows';
import type { NumberValue } from './value';

/** How far ahead of its own row a column reads. */
export interface Lead {
  /** Above 0, or null if the number is not known. */
  bars: number | null;
  /** The part of the table's length that it is, as for `int(0.01 * len(df))`. */
  share?: number;
  origin: Origin;
  /** The author's number behind `bars`. */
  count?: NumberValue;
  /** The rows that it was computed on, and so cannot read beyond. */
  within: Rows;
  /** It was computed for each day, or other period, by itself. */
  staysInPeriod?: boolean;
  /** What is not certain: which row the values belong to, or whether the column is there at all. */
  doubt?: 'alignment' | 'presence';
  /** The last rows, whose future is unknown: still empty, or given a value by a comparison. */
  tail?: 'empty' | Comparison;
}

export interface Comparison {
  node: Node;
  /** Its operand that looks ahead. */
  future: Node;
}

const reach = (lead: Lead | undefined) => (lead ? (lead.bars ?? Infinity) : 0);

/** The lead of something computed from two columns. */
export function furthest(a: Lead | undefined, b: Lead | undefined): Lead | undefined {
  if (reach(a) !== reach(b)) return reach(a) > reach(b) ? a : b;
  return typeof b?.tail === 'object' && typeof a?.tail !== 'object' ? b : (a ?? b);
}

/** Where any one of these may be the label: the furthest, unless a one-bar label, which cannot leak, is among them. */
export const likeliest = (leads: Lead[]) =>
  leads.find(({ bars }) => bars === 1) ?? leads.reduce<Lead | undefined>(furthest, undefined);

export const doubted = (lead: Lead | undefined): Lead | undefined => lead && { ...lead, doubt: 'presence' };

/** Notes that the code deals with the rows whose future is unknown. */
export function handleTail(lead: Lead | undefined, rows = Infinity): void {
  if (!lead) return;
  const { source } = lead.within;
  source.handledTail = Math.max(source.handledTail ?? 0, Math.min(rows, reach(lead)));
}
