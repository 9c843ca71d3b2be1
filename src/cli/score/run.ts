import { checkValues, pickValues, type RawValues } from '../../core/options/option';
import { PREDICTION_OPTIONS, TRADE_OPTIONS } from '../../core/scoring/score-options';
import { READING_OPTIONS } from '../../data/reading-options';
import { openPredictions } from '../../engine/scoring/predictions-file';
import type { Companions } from '../../engine/scoring/report';
import { score } from '../../engine/scoring/score';
import { ThreadCrew } from '../../engine/threads/thread-crew';
import { print, printJson } from '../terminal';
import { describeScore } from './summary';

export type ScoreFlags = Companions & RawValues;

export async function runScore(path: string, flags: ScoreFlags): Promise<void> {
  // A wrong flag is told before a large file is read.
  for (const table of [TRADE_OPTIONS, PREDICTION_OPTIONS]) checkValues(table, pickValues(table, flags));
  const crew = new ThreadCrew();
  const predictions = await openPredictions({ path }, flags, pickValues(READING_OPTIONS, flags), crew);
  const report = await score(predictions, flags, crew);
  if (flags.json) printJson(report);
  else print(describeScore(report));
}
