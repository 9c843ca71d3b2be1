import path from 'node:path';
import type { Crew } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { checkValues, pickValues, type RawValues } from '../../core/options/option';
import { type Calls, NONE, sidesOf, unfiltered } from '../../core/scoring/calls';
import { scoreClassifier } from '../../core/scoring/classifier';
import { MEANINGS } from '../../core/scoring/encodings';
import { calledStretches } from '../../core/scoring/equity';
import type { Scores } from '../../core/scoring/figures';
import { PREDICTION_OPTIONS, TRADE_OPTIONS } from '../../core/scoring/score-options';
import { trade } from '../../core/scoring/trades';
import { scoreTrading } from '../../core/scoring/trading';
import { counted } from '../../core/wording';
import { hasColumn, nameOf } from '../training/file-words';
import { cautionsOn } from './cautions';
import type { PredictionsFile } from './predictions-file';
import { readCalls } from './read-calls';
import type { CallsReading, Companions, ScoreReport } from './report';
import { labelAnew, truthOf } from './truth';

/** `given` has options for reading the calls and for trading them. */
export async function score(predictions: PredictionsFile, given: RawValues, crew: Crew): Promise<ScoreReport> {
  const { file, labelled, tradable, companions } = predictions;
  const chosen = checkValues(PREDICTION_OPTIONS, pickValues(PREDICTION_OPTIONS, given));
  const options = checkValues(TRADE_OPTIONS, { ...usualTrade(predictions), ...pickValues(TRADE_OPTIONS, given) });
  const { calls, actual, reading } = readCalls(file, chosen, labelled);
  if (!actual && !tradable)
    throw new InputError(`${nameOf(file)} has neither labels nor prices to judge its calls by.`);
  const truth = actual ? truthOf(file, actual, options.horizon) : await labelAnew(predictions, calls, options, crew);

  const scoresOf = async (each: Calls): Promise<Scores> => ({
    classifier: scoreClassifier(file.bars, each, truth),
    trading: tradable ? scoreTrading(file.bars, each.called, await trade(file, sidesOf(each), options, crew)) : null,
  });
  const symbols = calledStretches(file.bars, calls.called).length;
  const count = calls.called.reduce((sum, call) => sum + +(call !== NONE), 0);
  const report: ScoreReport = {
    file: file.path,
    ...companions,
    summary: summarize(count, symbols, reading, companions),
    timed: file.bars.timed,
    symbols,
    calls: count,
    reading,
    options,
    ...(await scoresOf(calls)),
    unfiltered: calls.primary ? await scoresOf(unfiltered(calls)) : undefined,
    notes: predictions.notes,
  };
  return { ...report, notes: [...report.notes, ...cautionsOn(report, file, calls, given)] };
}

/** A trade is by default what the labels describe. Labels without barriers hold to the end of their horizon. */
function usualTrade({ file, labelled }: PredictionsFile): RawValues {
  if (labelled) return { takeProfit: 'none', stopLoss: 'none', ...pickValues(TRADE_OPTIONS, labelled) };
  if (!hasColumn(file, 'label_bars')) return {};
  return { horizon: file.numbers('label_bars').reduce((most, bars) => (bars > most ? bars : most), 1) };
}

function summarize(calls: number, symbols: number, reading: CallsReading, { recipe, prices }: Companions): string {
  const { prediction, probabilities, encoding, side } = reading;
  const columns = [...(prediction === undefined ? [] : [prediction]), ...Object.values(probabilities)];
  return [
    `${counted(calls, 'prediction')}${symbols > 1 ? ` for ${counted(symbols, 'symbol')}` : ''} in ${columns.join(', ')}`,
    encoding && ` (${MEANINGS[encoding]})`,
    side && ` on the signal ${side.replace(/^column:/, '')}`,
    recipe && `, for the labels of ${path.basename(recipe)}`,
    prices && `, with the prices of ${path.basename(prices)}`,
  ].join('');
}
