import { describe, expect, test } from 'vitest';
import { dedent, findingsIn, IMPORTS } from './cases';

const FILES = {
  'config.py': 'HOLD = 12\nclass Settings:\n    bars = 2 * HOLD',
  'pkg/__init__.py': 'from .deep.values import *',
  'pkg/deep/values.py': 'from ..base import BASE\nAHEAD = BASE + 1',
  'pkg/base.py': 'BASE = 8',
  'src/lib/consts.py': 'STEPS = 4',
  'conf/run.yaml': 'label:\n  horizon: 15\n  many: [1, 3]',
  'run.json': '{"horizon": 16}',
  'run.toml': '[label]\nhorizon = 17',
};
const SPLIT = 'train_test_split(df[["volume"]], df["close"].shift(-h))\n';

const findingOf = (snippet) => findingsIn(IMPORTS + dedent(snippet) + SPLIT, { files: FILES }).at(0);

describe('the horizon is followed through', () => {
  test.each([
    ['h = int(60)', 60],
    ['DAY = 24 * 60 // 5\nh = round(DAY / 12)', 24],
    ['h = int(math.ceil(2.5))', 3],
    ['h = 5\nh += 2', 7],
    ['a, (h, b) = 1, (9, 3)', 9],
    ['h = max([1, 5, 20])', 20],
    ['h = {"a": {"b": [3, 6]}}["a"]["b"][-1]', 6],
    ['h = dict(n=4).get("n", 9)', 4],
    ['h = config_from_elsewhere().get("horizon", 9)', 9],
    ['import os\nh = int(os.environ.get("H", "14"))', 14],
    ['import os\nh = int(os.getenv("H", 14))', 14],
    ['mode = "weekly"\nif mode == "daily":\n    h = 30\nelif mode in ("weekly",):\n    h = 5\nelse:\n    h = 99', 5],
    ['h = 3 if unknown() else 6', 6],
    ['match "b":\n    case "a":\n        h = 9\n    case "b":\n        h = 4', 4],
    ['def f(h=None):\n    return h or 11\nh = f()', 11],
    ['def f(h=None):\n    if h is not None:\n        return h\n    return 11\nh = f(2)', 2],
    ['def f(**kw):\n    return kw.get("h", 2)\nh = f(**{"h": 5})', 5],
    ['from functools import partial\ndef f(a, h=1):\n    return h\nh = partial(f, h=6)(0)', 6],
    ['def f():\n    global h\n    h = 8\nf()', 8],
    [
      'class A:\n    def __init__(self, h=2):\n        self.h = h\nclass B(A):\n    def __init__(self):\n        super().__init__(h=9)\nh = B().h',
      9,
    ],
    ['class A:\n    days = 3\n    @property\n    def bars(self):\n        return self.days * 2\nh = A().bars', 6],
    [
      'from dataclasses import dataclass, field\n@dataclass\nclass A:\n    x: int\n    hs: list = field(default_factory=lambda: [4, 8])\nh = A(1).hs[0]',
      4,
    ],
    ['from types import SimpleNamespace\nh = SimpleNamespace(n=5).n', 5],
    [
      'import argparse\np = argparse.ArgumentParser()\np.add_argument("-n", "--n-days", default=21)\nh = vars(p.parse_args())["n_days"]',
      21,
    ],
    ['import config\nh = config.HOLD', 12],
    ['from config import Settings as S\nh = S.bars', 24],
    ['from config import *\nh = HOLD', 12],
    ['from pkg import AHEAD as h', 9],
    ['import pkg.deep.values\nh = pkg.deep.values.AHEAD', 9],
    ['from lib import consts\nh = consts.STEPS', 4],
    ['try:\n    from absent import h\nexcept ImportError:\n    h = 5', 5],
    ['import yaml\nwith open("conf/run.yaml") as f:\n    h = yaml.safe_load(f)["label"]["horizon"]', 15],
    [
      'import json\nfrom pathlib import Path\nh = json.loads((Path(__file__).parent / "run.json").read_text())["horizon"]',
      16,
    ],
    [
      'import os, tomllib\nh = tomllib.load(open(os.path.join(os.path.dirname(__file__), "run.toml"), "rb"))["label"]["horizon"]',
      17,
    ],
    ['from omegaconf import OmegaConf\nh = OmegaConf.load("conf/run.yaml").label.many[1]', 3],
    ['import streamlit as st\nh = st.slider("days", 1, 60, 30)', 30],
    ['from enum import Enum\nclass Ahead(Enum):\n    WEEK = 5\nfor each in Ahead:\n    h = each.value', 5],
    ['h = int(input())', undefined],
    ['from absent import h', undefined],
    ['import yaml\nh = yaml.safe_load(open("absent.yaml"))["horizon"]', undefined],
  ])('%s', (snippet, horizon) => expect(findingOf(snippet)?.horizon).toBe(horizon));
});

test('a finding links to the shift and to where the number is set', () => {
  const { related } = findingOf('import yaml\nh = yaml.safe_load(open("conf/run.yaml"))["label"]["horizon"]');
  expect(related).toMatchObject([
    { message: 'This looks 15 bars ahead.', place: { start: { line: 5, column: 33 } } },
    {
      message: 'The horizon is set here.',
      place: { file: expect.stringMatching(/run\.yaml$/), start: { line: 1, column: 11 } },
    },
  ]);
});

describe('a stated horizon', () => {
  const horizonsIn = (code, horizon) => findingsIn(IMPORTS + code, { horizon }).map((finding) => finding.horizon);
  const loaded = 'df = pd.read_csv("a.csv")\ntrain_test_split(df[["x"]], df["label"])\n';

  test('serves labels that come from a file', () => {
    expect(horizonsIn(loaded)).toEqual([]);
    expect(horizonsIn(loaded, 8)).toEqual([8]);
    expect(horizonsIn(`# quantlabel: horizon=20\n${loaded}`, 8)).toEqual([20]);
  });

  test('serves a shift by an unknown number', () => {
    expect(horizonsIn(`h = int(input())  # quantlabel: horizon = 20\n${SPLIT}`)).toEqual([20]);
  });

  test('does not overrule the code', () => {
    expect(horizonsIn(`h = 5\n${SPLIT}`, 8)).toEqual([5]);
    expect(horizonsIn('train_test_split(df[["x"]], df["high"] - df["low"])', 8)).toEqual([]);
    expect(horizonsIn('from sklearn.datasets import load_iris\nX, y = load_iris()\ntrain_test_split(X, y)', 8)).toEqual(
      [],
    );
  });
});
