import type { RawValues } from '../../core/options/option';
import type { FileFacts } from '../views/facts';
import type { Companions, ScoreReport } from './report';

/** What settles a score. */
export interface ScoreSettings extends Companions {
  reading: RawValues;
  /** For reading the calls and for trading them; only those that the user has set. */
  options: RawValues;
}

/** What the score page may ask the engine about its file. */
export interface ScoreRequests {
  predictions(params: ScoreSettings): FileFacts;
  score(params: ScoreSettings): ScoreReport;
}
