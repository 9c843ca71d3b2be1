import path from 'node:path';
import { openPredictions } from '../../src/engine/scoring/predictions-file';
import { score } from '../../src/engine/scoring/score';
import { soloCrew } from '../../src/core/crew';
import { folderWith } from '../support/cli';

export async function scoreFile(file, options = {}) {
  return score(await openPredictions({ path: file }, options, {}, soloCrew), options, soloCrew);
}

export function scoreText(text, options = {}) {
  return scoreFile(path.join(folderWith({ 'calls.csv': text }), 'calls.csv'), options);
}
