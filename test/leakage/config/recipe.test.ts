import { formatRecipe } from '../../../src/data/recipe/recipe';
import { testLeaks, testSilence } from './cases';

const recipe = (cv, horizon, lookAhead) =>
  formatRecipe({ formatVersion: 1, source: { path: 'bars.csv' }, options: { horizon }, cv, lookAhead });

testLeaks('bars.labels.json', [
  ['a short gap', recipe({ gap: 5, embargo: 30 }, '20', 20), '"gap": 5', { horizon: 20, gap: 5 }, '"gap": 20'],
  ['a horizon in time', recipe({ gap: 5 }, '2h', 24), '"gap": 5', { horizon: 24 }, '"gap": 24'],
  ['a horizon raised since the last save', recipe({ gap: 20 }, 30, 20), '"gap": 20', { horizon: 30 }, '"gap": 30'],
]);

testSilence('bars.labels.json', [
  ['a gap that covers the horizon', recipe({ gap: 20 }, 20, 20)],
  ['purged folds', recipe({ scheme: 'purged-kfold', embargo: 0 }, 20, 20)],
  ['a horizon in time that was never run', recipe({ gap: 1 }, '2h')],
]);
