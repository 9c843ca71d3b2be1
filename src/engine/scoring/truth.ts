import type { Crew } from '../../core/crew';
import { Labeller } from '../../core/labelling/labeller';
import { millisecondsOf, parseHorizon } from '../../core/options/horizon';
import { resolveOptions } from '../../core/options/label-options';
import type { RawValues } from '../../core/options/option';
import { type Calls, FLAT, NONE } from '../../core/scoring/calls';
import type { Truth } from '../../core/scoring/classifier';
import type { TradeOptions } from '../../core/scoring/score-options';
import { barSeconds } from '../../core/spacing';
import type { PriceFile } from '../../data/price-file';
import { hasColumn } from '../training/file-words';
import { reachOf } from '../training/reach';
import type { PredictionsFile } from './predictions-file';

/** Where the file does not say how far its labels reach, each is taken to cover the whole `horizon`. */
export function truthOf(file: PriceFile, actual: Int8Array, horizon: string): Truth {
  const column = ['label_end', 'label_bars'].find((name) => hasColumn(file, name));
  const known = column === undefined ? null : column === 'label_end' ? file.times(column) : file.numbers(column);
  const span = known ? reachOf(file, (bar) => !Number.isNaN(known[bar])).span : new Int32Array(actual.length);
  const parsed = parseHorizon(horizon);
  const duration = millisecondsOf(parsed);
  const bars = duration === null ? parsed.size : Math.ceil(duration / 1000 / (barSeconds(file.bars) ?? 1));
  for (const { from, to } of file.bars.series) {
    for (let bar = from; bar < to; bar++) span[bar] ||= Math.min(bars, to - 1 - bar);
  }
  return { actual, span };
}

/** For a file without labels: those of its recipe, or else those of the trade's own barriers. */
export async function labelAnew(
  { file, labelled }: PredictionsFile,
  { called, probabilities, primary }: Calls,
  { cost, ...barriers }: TradeOptions,
  crew: Crew,
): Promise<Truth> {
  const knowsFlat = called.includes(FLAT) || !!probabilities[FLAT];
  const usual: RawValues = primary
    ? { ...barriers, method: 'meta', cost }
    : { ...barriers, timeout: knowsFlat ? 'zero' : 'sign' };
  const recipe = labelled && (labelled.method === 'meta') === (primary !== null) ? labelled : usual;
  const options = resolveOptions({
    ...recipe,
    events: 'all',
    encoding: 'signed',
    side: primary ? 'column:side' : undefined,
  });
  const columns = { ...file, numbersOrWords: () => Float64Array.from(primary ?? []) };
  const { label, span } = await new Labeller(file.bars, columns, crew).label(options);
  const shift = primary ? 0 : FLAT;
  return { span, actual: called.map((_, bar) => (span[bar] > 0 ? Math.sign(label[bar]) + shift : NONE)) };
}
