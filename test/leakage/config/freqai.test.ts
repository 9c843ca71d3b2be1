import { testLeaks, testSilence } from './cases';

const config = (split, period = 24, enabled = true) => `{
  "timeframe": "5m", // Freqtrade allows comments
  "freqai": {
    "enabled": ${enabled},
    "purge_old_models": 2,
    "feature_parameters": { "label_period_candles": ${period}, "buffer_train_data_candles": 50 },
    "data_split_parameters": { ${split} },
  }
}`;

testLeaks('config.json', [
  ['an ordered hold-out', config('"test_size": 0.25'), '"test_size": 0.25', { horizon: 24, gap: 0 }, '"test_size": 0 '],
  [
    'the default hold-out',
    config('"shuffle": false'),
    '"data_split_parameters": { "shuffle": false }',
    { horizon: 24 },
  ],
  [
    'shuffling',
    config('"test_size": 0.2, "shuffle": true'),
    '"shuffle": true',
    { rule: 'shuffled-split', horizon: 24 },
    '"test_size": 0,',
  ],
  ['one candle, mildly', config('"test_size": 0.2', 1), '"test_size": 0.2', { severity: 'information' }],
]);

testSilence('config.json', [
  ['no hold-out', config('"test_size": 0.0, "shuffle": true')],
  ['switched off', config('"test_size": 0.2', 24, false)],
  ['no label period, as in reinforcement learning', config('"test_size": 0.2', 0)],
  [
    'an overlay without the split',
    '{"freqai": {"train_period_days": 9, "feature_parameters": {"label_period_candles": 9}}}',
  ],
]);
