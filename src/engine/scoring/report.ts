import type { Encoding } from '../../core/scoring/encodings';
import type { Scores } from '../../core/scoring/figures';
import type { TradeOptions } from '../../core/scoring/score-options';
import type { Note } from '../../data/price-file';

/** Where to look beside the file of predictions itself. */
export interface Companions {
  recipe?: string;
  prices?: string;
}

/** What was taken for what. An encoding is left out where only words were read. */
export interface CallsReading {
  prediction?: string;
  /** By the name of the class. */
  probabilities: Record<string, string>;
  encoding?: Encoding;
  label?: string;
  labelEncoding?: Encoding;
  side?: string;
}

export interface ScoreReport extends Scores, Companions {
  file: string;
  /** What was read, in a sentence or two. */
  summary: string;
  timed: boolean;
  symbols: number;
  /** Rows with a prediction. */
  calls: number;
  reading: CallsReading;
  options: TradeOptions;
  /** For meta-labels: the primary signal alone, on the same rows. */
  unfiltered?: Scores;
  notes: Note[];
}
