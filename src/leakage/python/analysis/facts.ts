import { type Node, placeIn } from '../syntax/node';
import type { Trace } from '../trace';
import { type Hints, hintsIn } from './calendar';
import type { StatedHorizon } from './labels';
import { findSplits, type Split } from './splits';

/** What the rules are told of a document. */
export interface Facts {
  /** The syntax trees of its cells. */
  cells: Node[];
  trace: Trace;
  splits: Split[];
}

const HORIZON_COMMENT = /#\s*quantlabel\s*:\s*horizon\s*=\s*([1-9]\d*)/i;

function statedIn({ cell }: Node): StatedHorizon[] {
  const match = HORIZON_COMMENT.exec(cell.text);
  return match ? [{ bars: Number(match[1]), origin: placeIn(cell, match.index, match.index + match[0].length) }] : [];
}

export function factsOf(cells: Node[], trace: Trace, horizonSetting: number | undefined): Facts {
  const stated = cells.flatMap(statedIn).at(0) ?? (horizonSetting ? { bars: horizonSetting } : undefined);
  let known: Hints | undefined;
  const hints = () => (known ??= hintsIn(cells.map(({ cell }) => cell.text).join('\n')));
  return { cells, trace, splits: findSplits({ trace, stated, hints }) };
}
