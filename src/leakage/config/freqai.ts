import type { Finding, Fix } from '../finding';
import { judgeGap } from '../rules/gap-below-horizon';
import { judgeShuffle } from '../rules/shuffled-split';
import { type ConfigFile, findingsOn, replacing } from './config-file';
import { entryAt, placeOfEntry, valueOf } from './config-node';

/** FreqAI hands `data_split_parameters` to `train_test_split`, unshuffled by default, unless `test_size` is 0. */
export function checkFreqai(config: ConfigFile): Finding[] | undefined {
  const freqai = entryAt(config.root, 'freqai') ?? config.root;
  const split = entryAt(freqai, 'data_split_parameters');
  if (!split) return freqai === config.root ? undefined : [];

  const period = entryAt(freqai, 'feature_parameters', 'label_period_candles');
  const bars = valueOf(period);
  const written = period && typeof bars === 'number' ? { bars, source: placeOfEntry(period) } : undefined;
  const horizon = config.stated ?? written ?? config.assumed;
  const [testSize, shuffle] = [entryAt(split, 'test_size'), entryAt(split, 'shuffle')];
  if (!horizon?.bars || valueOf(entryAt(freqai, 'enabled')) === false || valueOf(testSize) === 0) return [];

  const fixes: Fix[] = testSize
    ? [{ title: 'Set test_size to 0, and judge the model by its backtest', edits: replacing(config, testSize, 0) }]
    : [];
  if (shuffle && valueOf(shuffle) === true) {
    fixes.push({
      title: 'Set shuffle to false, which leaves a smaller leak',
      edits: replacing(config, shuffle, 'false'),
    });
    return findingsOn(shuffle, judgeShuffle(horizon.bars), horizon.source, fixes);
  }
  return findingsOn(testSize ?? split, judgeGap({ horizon: horizon.bars, gap: 0 }), horizon.source, fixes);
}
