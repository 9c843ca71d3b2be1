import type { Finding, Fix, Place, Verdict } from '../finding';
import { type ConfigNode, placeOfEntry } from './config-node';

export interface ConfigFile {
  root: ConfigNode;
  text: string;
  lines: string[];
  /** Stated in a comment, which overrides what the config says. */
  stated?: Horizon;
  /** From the user's settings, for a config that does not say. */
  assumed?: Horizon;
}

export interface Horizon {
  bars: number;
  source?: Place;
}

/** The verdict, if there is one, as a finding on the entry `node`. */
export function findingsOn(
  node: ConfigNode,
  verdict: Verdict | undefined,
  source: Place | undefined,
  fixes: Fix[],
): Finding[] {
  const related = source ? [{ place: source, message: 'The horizon comes from here.' }] : [];
  return verdict ? [{ ...verdict, place: placeOfEntry(node), related, fixes }] : [];
}

/** Writes `value` in place of the scalar `node`, within the same quotes. */
export function replacing({ lines }: ConfigFile, { place }: ConfigNode, value: string | number): Fix['edits'] {
  const quote = /^["']/.exec(lines.at(place.start.line)?.slice(place.start.column) ?? '')?.[0] ?? '';
  return [{ place, text: `${quote}${value}${quote}` }];
}
