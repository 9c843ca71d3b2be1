import type { Finding } from '../../finding';
import { judgeGap } from '../../rules/gap-below-horizon';
import { judgeShuffle } from '../../rules/shuffled-split';
import { judgeFolds } from '../../rules/unpurged-folds';
import { wordsOf } from '../../words';
import { type ConfigFile, findingsOn, type Horizon, replacing } from '../config-file';
import { valueOf } from '../config-node';
import type { Setting } from './settings';

const METHOD =
  /^((cv|split|validation) )?(method|type|strategy|scheme|mode|name|kind|class|target|splitter)$|^(cv|split)$/;

/** Judges a setting that names how to split, in a config that sets no gap. */
export function checkMethod(config: ConfigFile, { node, name, path }: Setting, { bars, source }: Horizon): Finding[] {
  const value = valueOf(node);
  if (name === 'shuffle' && value === true) {
    const fix = { title: `Set ${path[path.length - 1]} to false`, edits: replacing(config, node, 'false') };
    return findingsOn(node, judgeShuffle(bars), source, [fix]);
  }
  if (!METHOD.test(name) || typeof value !== 'string') return [];
  const method = wordsOf(value.replace('sklearn.model_selection.', '')).replaceAll(' ', '');
  if (/^(random|(stratified)?shuffle(d|split)?)$/.test(method)) return findingsOn(node, judgeShuffle(bars), source, []);
  if (/^(repeated)?(stratified)?kfold$/.test(method)) return findingsOn(node, judgeFolds(bars), source, []);
  return method === 'timeseriessplit' ? findingsOn(node, judgeGap({ horizon: bars, gap: 0 }), source, []) : [];
}
