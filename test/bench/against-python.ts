import path from 'node:path';
import { resolveOptions } from '../../src/core/options/label-options';
import { flagOf } from '../../src/core/options/option';
import { Engine } from '../../src/engine/service/engine';
import {
  DIST,
  input,
  inScratch,
  label,
  median,
  megabytes,
  MILLION,
  ms,
  pythonScript,
  timeProcesses,
  times,
  timeWarm,
} from './measure';

const JOBS = [
  ['Triple barrier, 24 bars', { horizon: 24 }, ['triple-barrier', '24']],
  [
    'Triple barrier, 2,000 bars, 20 ATR',
    { horizon: 2000, takeProfit: '20atr', stopLoss: '20atr' },
    ['triple-barrier', '2000', '20'],
  ],
  ['Trend scanning to 100 bars', { method: 'trend-scanning', horizon: 100 }, ['trend-scanning', '100']],
];

/** A million bars: from file to file on the command line, and relabelled by the worker that serves the panel. */
export async function* againstPython() {
  const file = await input('plain', MILLION);
  yield ['Job', 'File to file', 'Python', 'Faster', 'Memory', 'Python', 'Less', 'Relabel', 'Python', 'Faster'];
  for (const [name, options, theirArguments] of JOBS) {
    const flags = Object.entries(options).map(([option, value]) => `${flagOf(option)}=${value}`);
    const baseline = pythonScript('baseline.py', file, inScratch('theirs.csv'), ...theirArguments);
    const [ours, theirs] = await timeProcesses(label(file, flags.join(' ')), baseline);
    const ourRelabel = await timeRelabel(file, options);
    const theirRelabel = 1000 * median(theirs.outputs.map((output) => JSON.parse(output).relabel));
    yield [
      name,
      ...[ms(ours.ms), ms(theirs.ms), times(theirs.ms / ours.ms)],
      ...[megabytes(ours.megabytes), megabytes(theirs.megabytes), times(theirs.megabytes / ours.megabytes)],
      ...[ms(ourRelabel), ms(theirRelabel), times(theirRelabel / ourRelabel)],
    ];
  }
}

async function timeRelabel(file, options) {
  const engine = new Engine({ path: file }, path.join(DIST, 'engine.js'));
  // A changed option makes it label afresh.
  const settings = (round) => ({
    reading: {},
    options: resolveOptions({ ...options, encoding: round % 2 ? 'signed' : 'classes' }),
  });
  return timeWarm((round) => engine.ask('summary', settings(round))).finally(() => engine.close());
}
