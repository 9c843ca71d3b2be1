import type { Finding } from '../finding';
import { judgeGap } from '../rules/gap-below-horizon';
import { type ConfigFile, findingsOn, replacing } from './config-file';
import { entryAt, placeOfEntry, valueOf } from './config-node';

/** Our own folds are purged by each label's end, unless `cv.gap` fixes the gap. */
export function checkRecipe(config: ConfigFile): Finding[] | undefined {
  const { root } = config;
  if (!entryAt(root, 'formatVersion') || !entryAt(root, 'options')) return undefined;
  const gap = entryAt(root, 'cv', 'gap');
  const bars = Number(valueOf(gap) ?? NaN);
  // `lookAhead` is of the last save; a horizon that was raised since then holds for the next.
  const [horizon] = [entryAt(root, 'lookAhead'), entryAt(root, 'options', 'horizon')]
    .flatMap((node) => (node ? [{ bars: Number(valueOf(node)), source: placeOfEntry(node) }] : []))
    .filter((each) => each.bars > 0)
    .sort((a, b) => b.bars - a.bars);
  if (!gap || !horizon || !(bars >= 0)) return [];
  const fix = { title: `Set gap to ${horizon.bars}`, edits: replacing(config, gap, horizon.bars) };
  return findingsOn(gap, judgeGap({ horizon: horizon.bars, gap: bars }), horizon.source, [fix]);
}
