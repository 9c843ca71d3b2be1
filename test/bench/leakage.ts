import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CheckThread } from '../../src/editor/leakage/check-thread';
import { DIST, inScratch, megabytes, ms, quantlabel, timeProcesses, timeWarm } from './measure';

const IMPORTS = `import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit
`;

/** 25 lines, all of which matter to the check: features, a barrier scan, folds and a hold-out. */
const study = (index, gap) => `
def study_${index}(path, horizon=${5 + (index % 20)}):
    df = pd.read_csv(path, parse_dates=["date"])
    for lag in (1, 5, 20):
        df[f"return_{lag}"] = df["close"].pct_change(lag)
    df["range"] = (df["high"] - df["low"]).rolling(14).mean() / df["close"]
    close, labels = df["close"].to_numpy(), np.full(len(df), np.nan)
    for i in range(len(df) - horizon):
        labels[i] = 0
        for j in range(i + 1, i + horizon + 1):
            if abs(close[j] / close[i] - 1) > 0.02:
                labels[i] = np.sign(close[j] - close[i])
                break
    df["target"] = labels
    df = df.dropna()
    X, y = df[["return_1", "return_5", "return_20", "range"]], df["target"]
    scores = []
    for train, test in TimeSeriesSplit(5, gap=${gap}).split(X):
        model = Ridge().fit(X.iloc[train], y.iloc[train])
        scores.append(model.score(X.iloc[test], y.iloc[test]))
    cut = int(len(df) * 0.8)
    model = Ridge().fit(X[: cut - horizon], y[: cut - horizon])
    print(f"{path}: {np.mean(scores):.3f}", model.score(X[cut:], y[cut:]))
    return model

`;

/** A script of about `lines` lines, which is sound unless `gap` is too short. */
const script = (lines, gap = 'horizon') =>
  IMPORTS + Array.from({ length: lines / 25 }, (_, index) => study(index, gap)).join('');

/** Through the editor's worker, with a line in the middle changed each time. */
function recheck(lines, gap) {
  const thread = new CheckThread(path.join(DIST, 'leakage-worker.js'));
  const code = script(lines, gap);
  const middle = code.indexOf('    scores = []', code.length / 2);
  return timeWarm(async (round) => {
    const text = `${code.slice(0, middle)}    typed = ${round}\n${code.slice(middle)}`;
    const source = { file: inScratch('typed.py'), kind: 'python', cells: [{ index: null, text }] };
    const request = { source, roots: [], settings: { levels: {} }, unsaved: new Map() };
    const { problems: found } = await thread.run('check', request);
    if (found.length !== (gap ? lines / 25 : 0)) throw new Error(`The check gave ${found.length} findings.`);
  }, 31).finally(() => thread.dispose());
}

function saved(name, text) {
  mkdirSync(path.dirname(inScratch(name)), { recursive: true });
  writeFileSync(inScratch(name), text);
  return inScratch(name);
}

function folder(name, count, textOf) {
  for (let index = 0; index < count; index++) saved(`${name}/part_${index}.py`, textOf(index));
  return inScratch(name);
}

function notebook() {
  const outputs = [{ output_type: 'display_data', data: { 'image/png': 'A'.repeat(625_000) } }];
  const cells = script(2000)
    .split(/(?=^def )/m)
    .map((source) => ({ cell_type: 'code', source, outputs }));
  return saved('plots.ipynb', JSON.stringify({ cells, nbformat: 4 }));
}

const doubling = Array.from(
  { length: 100 },
  (_, at) => `def f${at}(a):\n    return f${(at + 1) % 100}(a) + f${(at + 1) % 100}(a)\n`,
);

const INPUTS = {
  'a folder of 200 scripts of 250 lines': () => folder('project', 200, () => script(250)),
  'a 50 MB notebook of 2,000 lines': notebook,
  '100 functions in a ring, each calling the next twice': () => saved('recursion.py', `${doubling.join('')}f0(1)\n`),
  '50 modules that import each other in a ring': () =>
    folder('ring', 50, (index) => `from part_${(index + 1) % 50} import *\nprint(missing)\n`),
  'brackets 20,000 deep': () => saved('nested.py', `z = ${'('.repeat(20_000)}1${')'.repeat(20_000)}\n`),
};

export async function* leakage() {
  yield ['Check', 'Time', 'Peak memory'];
  yield ['Recheck after a keystroke, 2,000 lines', ms(await recheck(2000)), ''];
  yield ['The same with 80 warnings and their fixes', ms(await recheck(2000, '2')), ''];
  yield ['Recheck after a keystroke, 200 lines', ms(await recheck(200)), ''];
  for (const [name, make] of Object.entries(INPUTS)) {
    const [result] = await timeProcesses(quantlabel('check', make()));
    yield [`\`check\`: ${name}`, ms(result.ms), megabytes(result.megabytes)];
  }
}
