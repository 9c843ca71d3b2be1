import { expect } from 'vitest';
import { testLeaks, testSilence } from './cases';

const labels = (horizon = 'horizon: 20') => `label:\n  ${horizon}\n`;
const cv = (...lines) => `cv:\n  ${lines.join('\n  ')}\n`;
const DATES = 'split:\n  train_end: "2022-12-31"\n  val_start: "2023-01-01"\n';

testLeaks('config.yaml', [
  ['a gap', labels() + cv('gap: 5'), 'gap: 5', { horizon: 20, gap: 5 }, 'gap: 20'],
  [
    'purge and embargo together',
    labels() + cv('embargo: 4', 'purge_gap: 5'),
    'purge_gap: 5',
    { gap: 9 },
    'purge_gap: 20',
  ],
  [
    'an embargo alone',
    'horizon_days: 21\nwalk_forward:\n  embargo_days: 5\n',
    'embargo_days: 5',
    { horizon: 21, gap: 5 },
    'embargo_days: 21',
  ],
  ['other spellings', 'LabelHorizon: "20"\nPURGE-BARS: "5"\n', 'PURGE-BARS: "5"', { gap: 5 }, 'PURGE-BARS: "20"'],
  [
    'a purge in a section of its own',
    labels() + cv('purge:', '  enabled: true', '  bars: 3'),
    'bars: 3',
    { gap: 3 },
    'bars: 20',
  ],
  ['the longest of a list', labels('horizons: [1, 20, 5]') + cv('gap: 5'), 'gap: 5', { horizon: 20 }],
  [
    'a holding period among the labels',
    'triple_barrier:\n  max_holding_bars: 12\n' + cv('gap: 0'),
    'gap: 0',
    { horizon: 12 },
  ],
  ['forward days', 'tickers: [A]\nforward_days: 10\n' + cv('gap: 0'), 'gap: 0', { horizon: 10 }],
  ['a qlib expression', 'label: Ref($close, -5) / $close\n' + cv('gap: 0'), 'gap: 0', { horizon: 5 }],
  ['the labels, not the backtest', 'backtest:\n  horizon: 2\n' + labels() + cv('gap: 5'), 'gap: 5', { horizon: 20 }],
  [
    'hours on 5-minute bars',
    'symbol: BTCUSDT\ntimeframe: 5m\n' + labels('horizon: 2h') + cv('gap: 12'),
    'gap: 12',
    { horizon: 24 },
    'gap: 24',
  ],
  [
    'bars against a time',
    'interval: 1h\n' + labels('horizon: 48') + cv('purge: 1d'),
    'purge: 1d',
    { gap: 24 },
    'purge: 2d',
  ],
  [
    'two times, on unknown bars',
    labels('horizon_minutes: 120') + cv('purge_minutes: 30'),
    'purge_minutes: 30',
    { horizon: null, message: expect.stringContaining('2 hours ahead but the gap is 30 minutes') },
    'purge_minutes: 120',
  ],
  [
    'each experiment by itself',
    'runs:\n- {label_horizon: 5, purge: 5}\n- {label_horizon: 9, purge: 6}\n- {purge: 1}\n',
    'purge: 6',
    { horizon: 9 },
  ],
  ['an aliased section, once', labels() + 'cv: &cv {gap: 5}\ntuning_cv: *cv\n', 'gap: 5', {}],
  ['cut-off dates', labels() + 'train_end: 2020-12-31\nval_end: 2021-12-31\n', 'train_end: 2020-12-31', { gap: 0 }],
  ['a gap beside the number of splits', labels() + 'training: {n_splits: 5, gap: 2}', 'gap: 2', { gap: 2 }, 'gap: 20'],
  ['TimeSeriesSplit with no gap', labels() + cv('type: TimeSeriesSplit'), 'type: TimeSeriesSplit', { gap: 0 }],
  ['a stated horizon', '# quantlabel: horizon=8\n' + cv('gap: 5'), 'gap: 5', { horizon: 8 }, 'gap: 8'],
  ['dates that touch', labels() + DATES, 'train_end: "2022-12-31"', { gap: 0 }, 'train_end: "2022-11-29"'],
  [
    'dates in a list of folds',
    labels() + 'folds:\n- train: {start: 20200101, end: 20221230}\n  test: {start: 20230102}\n',
    'end: 20221230',
    { gap: 0 },
    'end: 20221129',
  ],
  [
    'shuffling',
    labels() + 'split:\n  test_size: 0.2\n  shuffle: yes\n',
    'shuffle: yes',
    { rule: 'shuffled-split' },
    'shuffle: false',
  ],
  [
    'K-fold',
    labels() + cv('method: StratifiedKFold'),
    'method: StratifiedKFold',
    { rule: 'unpurged-folds', horizon: 20 },
  ],
]);

testLeaks('config.toml', [
  ['TOML', '[target]\nhorizon = 10\n[cv]\ngap = 2 # bars\n', 'gap = 2', { horizon: 10 }, 'gap = 10 # bars'],
]);
testLeaks('config.json', [
  ['JSON', '{"target": {"lookahead": 10}, "cv_gap": 2}', '"cv_gap": 2', { horizon: 10 }, '"cv_gap": 10'],
]);

testSilence('config.yaml', [
  ['a gap that covers the horizon', labels() + cv('purge_gap: 20', 'embargo: 1')],
  ['a gap that is no split', labels() + 'signals:\n  min_prob_gap: 1\n  gap: 2\n'],
  ['an embargo after a purge by label ends', labels() + cv('method: purged_kfold', 'embargo: 2')],
  ['a purge of unknown size', labels() + cv('purge: true', 'embargo: 2')],
  ['a fraction of the rows', labels() + cv('embargo: 0.01')],
  ['a reference', labels() + cv('gap: ${label.horizon}')],
  ['a gap left to the code', labels() + cv('gap: null')],
  ['a section that is off', labels() + cv('enabled: false', 'gap: 0')],
  ['a day against bars of unknown length', 'symbol: BTCUSDT\n' + labels() + cv('purge_days: 1')],
  ['a day of 5-minute stock bars', 'timeframe: 5m\n' + labels('horizon_days: 1') + cv('gap: 78')],
  ['equal times', 'timeframe: 5m\n' + labels('horizon: 1d') + cv('purge: 24h')],
  ['a test window called horizon', 'tickers: [A]\n' + cv('horizon: 28', 'gap: 0')],
  ['a forecast of sales', 'forecast_horizon: 28\n' + DATES],
  ['a sequence model', 'ticker: A\nhorizon: 5\nseq_len: 60\n' + DATES],
  ['a horizon of features', 'tickers: [A]\nfeatures:\n  horizons: [5, 20]\n' + cv('gap: 0')],
  ['dates with a purge in the code', `# purged in split.py\n${labels()}${DATES}`],
  ['dates far apart', labels() + DATES.replace('2022-12-31', '2022-11-30')],
  ['shuffled batches', labels() + 'training:\n  batch_size: 32\n  shuffle: true\n'],
  ['a split whose gap is not shown', labels() + cv('method: walk_forward', 'n_splits: 5')],
  ['shuffled batches beside a test size', labels() + 'training: {test_size: 0.2, batch_size: 32, shuffle: true}'],
  ['labels that are thinned out', labels() + cv('gap: 0', 'drop_overlapping: true')],
  ['dates with a gap under another name', `${labels()}${DATES}  gap_between: 20\n`],
  ['a volatility target', 'tickers: [A]\nvolatility_target: {horizon: 20}\n' + cv('gap: 1')],
  ['a wished number of bars', 'target_bars: 5000\n' + cv('gap: 1')],
  ['only a comment', '# the horizon and the gap\n'],
  ['a layout', 'grid:\n  gap: 4\n  label: Name\n  horizontal: 8\n'],
]);
