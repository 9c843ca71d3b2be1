import { horizonCommentIn } from '../../comments';
import { type Node, placeIn } from '../syntax/node';
import type { Trace } from '../trace';
import { type Hints, hintsIn } from './calendar';
import { findSplits } from './find-splits';
import type { StatedHorizon } from './labels';
import type { Split } from './split';

/** What the rules are told of a document. */
export interface Facts {
  /** The syntax trees of its cells. */
  cells: Node[];
  trace: Trace;
  splits: Split[];
}

function statedIn({ cell }: Node): StatedHorizon[] {
  const comment = horizonCommentIn(cell.text);
  return comment ? [{ bars: comment.bars, origin: placeIn(cell, comment.start, comment.end) }] : [];
}

export function factsOf(cells: Node[], trace: Trace, horizonSetting: number | undefined): Facts {
  const stated = cells.flatMap(statedIn).at(0) ?? (horizonSetting ? { bars: horizonSetting } : undefined);
  let known: Hints | undefined;
  const hints = () => (known ??= hintsIn(cells.map(({ cell }) => cell.text).join('\n')));
  return { cells, trace, splits: findSplits({ trace, stated, hints }) };
}
