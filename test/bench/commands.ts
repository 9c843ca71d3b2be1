import { writeFileSync } from 'node:fs';
import { startingOptions } from '../../src/core/options/label-options';
import { METHODS } from '../../src/core/methods';
import { run } from '../support/programs';
import { input, inScratch, label, MILLION, ms, quantlabel, SMALL, timeProcesses } from './measure';

const LABEL_FLAGS = [
  ...METHODS.map(startingOptions).map(({ method, side }) => `--method ${method}${side ? ` --side ${side}` : ''}`),
  '--horizon 100000 --take-profit 9000% --stop-loss none',
  '--horizon 2h --take-profit 2sigma --stop-loss 2sigma',
  '--events cusum:2atr',
  '--events non-overlapping',
  '--weight return --time-decay 0.5 --class-weights',
];

async function labelled(rows) {
  const out = inScratch(`labelled-${rows}.csv`);
  const [node, ...args] = quantlabel('label', await input('plain', rows), '--out', out);
  await run(node, args);
  return out;
}

/** A sound script of about `lines` lines, each function with its own label and split. */
function script(lines) {
  const study = (index) => `
def study_${index}(df, horizon=${5 + (index % 20)}):
    df["momentum"] = df["close"].pct_change(${index + 1}).rolling(20).mean()
    df["target"] = df["close"].shift(-horizon) / df["close"] - 1
    df = df.dropna()
    X, y = df[["momentum"]], df["target"]
    for train, test in TimeSeriesSplit(5, gap=horizon).split(X):
        model = Ridge().fit(X.iloc[train], y.iloc[train])
        print(model.score(X.iloc[test], y.iloc[test]))
`;
  const imports = 'from sklearn.linear_model import Ridge\nfrom sklearn.model_selection import TimeSeriesSplit\n';
  const file = inScratch(`script_${lines}.py`);
  writeFileSync(file, imports + Array.from({ length: lines / 10 }, (_, index) => study(index)).join('\n'));
  return file;
}

const result = (name) => ['--out', inScratch(name), '--force'];

const COMMANDS = [
  ...LABEL_FLAGS.map((flags) => [
    `label ${flags}`,
    // A horizon must fit the data.
    async (rows) => label(await input('plain', rows), flags.replace('100000', `${rows / 10}`)),
  ]),
  ['inspect', async (rows) => quantlabel('inspect', await input('plain', rows))],
  [
    'folds --scheme combinatorial',
    async (rows) => quantlabel('folds', await labelled(rows), '--scheme=combinatorial', ...result('f.json')),
  ],
  ['bootstrap', async (rows) => quantlabel('bootstrap', await labelled(rows), ...result('b.json'))],
  ['python --notebook', async (rows) => quantlabel('python', await labelled(rows), '--notebook', ...result('n.ipynb'))],
  ['score', async (rows) => quantlabel('score', await input('predictions', rows))],
  ['check', (rows) => quantlabel('check', script(rows === SMALL ? 100 : 2000))],
];

/** Each command as a whole process, on a small file and a large one: for `check`, 100 and 2,000 lines. */
export async function* commands() {
  yield ['Command', '3,000 bars', 'Over a bare `node`', 'A million bars'];
  for (const [name, commandFor] of COMMANDS) {
    const [bare, small, large] = await timeProcesses(
      [process.execPath, '-e', '0'],
      await commandFor(SMALL),
      await commandFor(MILLION),
    );
    yield [`\`${name}\``, ms(small.ms), ms(small.ms - bare.ms), ms(large.ms)];
  }
}
