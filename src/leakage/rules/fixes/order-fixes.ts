import type { Fix } from '../../finding';
import type { Facts } from '../../python/analysis/facts';
import type { Split } from '../../python/analysis/split';
import { argumentNode } from '../../python/library/call';
import { textOf } from '../../python/syntax/node';
import { imported, replace, setArguments } from './edits';
import { trimOutputs } from './gap-fixes';
import { spellGap } from './spelling';

/** Makes a shuffled or K-fold split one that keeps time order, with a gap. */
export function keepOrder(split: Split, { cells, trace }: Facts): Fix[] {
  const { site, splitter } = split;
  const { node } = site;
  const remedy = splitter?.remedy;
  if (remedy?.kind === 'trim-outputs') {
    const edits = setArguments(node, [{ name: 'shuffle', text: 'False' }], ['stratify']);
    return edits.length > 0 ? trimOutputs(split, 'Split in time order, and drop', edits) : [];
  }
  const gap = spellGap(split);
  if (!gap || !splitter || !remedy || remedy.kind === 'set-gap' || trace.needsEveryRow.has(splitter)) return [];
  const count =
    remedy.kind === 'replace-call'
      ? argumentNode(node, 0, 'n_splits')
      : (argumentNode(node, undefined, 'cv') ?? argumentNode(node, undefined, 'nfold'));
  const folds = count && !/^(None|1)$/.test(textOf(count)) && !splitter.name.startsWith('Leave') ? textOf(count) : '5';
  const { name, edits: imports } = imported('sklearn.model_selection', 'TimeSeriesSplit', site, cells);
  const text = `${name}(n_splits=${folds}, gap=${gap})`;
  const edits =
    remedy.kind === 'replace-call' ? [replace(node, text)] : setArguments(node, [{ name: remedy.parameter, text }]);
  return edits.length > 0 ? [{ title: `Use ${text}`, edits: [...imports, ...edits] }] : [];
}
