import { firstWhere } from '../../core/bars';
import type { PriceFile } from '../../data/price-file';
import type { Handlers } from '../service/messages';
import type { Session } from '../service/session';
import { fileFacts } from '../views/facts';
import { wallClock } from '../views/wall-clock';
import { openPredictions, type PredictionsFile } from './predictions-file';
import type { ScoreRequests, ScoreSettings } from './requests';
import { score } from './score';

const opened = new WeakMap<Session, { key: string; predictions: PredictionsFile }>();

export const SCORE_HANDLERS: Handlers<ScoreRequests, Session> = {
  async predictions(settings, session) {
    const { file } = await predictionsOf(settings, session);
    return { ...fileFacts(file), columnNames: file.allColumnNames };
  },

  async score(settings, session) {
    const predictions = await predictionsOf(settings, session);
    const report = await score(predictions, settings.options, session.crew);
    for (const { trading } of [report, ...(report.unfiltered ? [report.unfiltered] : [])]) {
      for (const point of trading?.equity ?? []) point[0] = onWallClock(predictions.file, point[0]);
    }
    return report;
  },
};

/** The file is read once, however often the options change. */
async function predictionsOf({ reading, recipe, prices }: ScoreSettings, session: Session): Promise<PredictionsFile> {
  const key = JSON.stringify([reading, recipe, prices]);
  const held = opened.get(session);
  if (held?.key === key) return held.predictions;
  const predictions = await openPredictions(session.source, { recipe, prices }, reading, session.crew);
  opened.set(session, { key, predictions });
  return predictions;
}

/** As the clock of the first symbol shows it. */
function onWallClock(file: PriceFile, instant: number): number {
  const { time, series } = file.bars;
  const bar = firstWhere(0, series[0].to - 1, (each) => time[each] >= instant);
  return instant + wallClock(file, bar) - time[bar];
}
