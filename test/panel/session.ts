import { resolveOptions } from '../../src/core/options/label-options';
import { HANDLERS } from '../../src/engine/service/handlers';
import { Session } from '../../src/engine/service/session';
import { Study } from '../../src/engine/study';
import { ThreadCrew } from '../../src/engine/threads/thread-crew';
import { csvLine, HEADER, randomWalk } from '../support/bars';

const sourceOf = (text, name = 'bars.csv') => ({ path: name, bytes: Buffer.from(text) });

/** Asks the engine's handlers about a file of this text, on this thread. `options` in a request need no defaults. */
export function askerOf(text, name?) {
  const session = new Session(sourceOf(text, name), new ThreadCrew(1));
  return async (request, { options = {}, ...params } = {}) =>
    HANDLERS[request]({ reading: {}, ...params, options: resolveOptions(options) }, session);
}

/** The same file labelled by the core alone, with a plain row for each bar: what views are checked against. */
export async function labelled(text, raw = {}, reading = {}) {
  const study = await Study.open(sourceOf(text), reading, new ThreadCrew(1));
  const { options, labels, summary } = await study.label(resolveOptions(raw));
  const { bars } = study.file;
  const rows = Array.from(bars.close, (close, bar) => ({
    bar,
    close,
    time: bars.time[bar],
    high: bars.high[bar],
    low: bars.low[bar],
    span: labels.span[bar],
    gain: labels.returns[bar],
    uniqueness: labels.uniqueness[bar],
    name: labels.span[bar] > 0 ? labels.classes.find(({ value }) => value === labels.label[bar])?.name : undefined,
  }));
  return { rows, summary, series: bars.series, explain: (bar) => study.labeller.explain(bar, options, labels) };
}

export const countOf = (rows, name) => rows.filter((row) => row.name === name).length;

/** Daily bars of several symbols, one symbol after another. */
export function symbolsCsv(symbols, bars) {
  const lines = symbols.flatMap((symbol, index) =>
    [...randomWalk(bars, { seed: index + 1, minutes: 1440, start: 100, volatility: 0.01 })].map(
      (bar) => `${csvLine(bar)},${symbol}`,
    ),
  );
  return [`${HEADER},symbol`, ...lines, ''].join('\n');
}
