import type { Testing } from '../trace';
import type { Cut } from '../values/rows';

/**
 * Of the uses of one test part, the one that says how far it is from the training part: the nearest that a model was
 * tested on, or else the furthest that was named, since that may be the part after an embargo.
 */
export function decisive<T extends Pick<Testing, 'evidence'>>(tests: T[], gapOf: (test: T) => number | undefined) {
  const known = tests.map((test) => ({ test, gap: gapOf(test) ?? NaN })).filter(({ gap }) => gap >= 0);
  known.sort((a, b) => a.gap - b.gap || 0);
  return known.find(({ test }) => test.evidence !== 'name') ?? known.at(-1);
}

/** Of the times that a loop or a function made one test cut, the time that goes with the training cut. */
export function fromSameRound<T extends { train: Cut[]; rest: Cut[] }>(runs: T[]): T[] {
  const [{ train, rest }] = runs;
  const [own, other] = [train[0].site, rest[0].site];
  const moments = runs.map((run) => run.rest[0].site.moment);
  const before = Math.max(...moments.filter((moment) => moment < own.moment));
  const after = Math.min(...moments.filter((moment) => moment > own.moment));
  const isWrittenFirst = other.node.cell === own.node.cell && other.node.start < own.node.start;
  const chosen = (isWrittenFirst ? [before, after] : [after, before]).find(Number.isFinite);
  return runs.filter((_, at) => moments[at] === chosen);
}
