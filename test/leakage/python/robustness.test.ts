import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checker, dedent, findingsIn, IMPORTS, LABELLED } from './cases';

const SPLIT = 'train_test_split(X, y)\n';
const horizonsIn = (code, surroundings) => findingsIn(code, surroundings).map(({ horizon }) => horizon);
const lines = (count, line) => `${Array.from({ length: count }, (_, at) => line(at)).join('\n')}\n`;

const PROGRAM = dedent(`
  ${IMPORTS.replaceAll('\n', '\n  ')}
  class Study:
      def __init__(self, ahead=5):
          self.ahead = ahead  # bars, “é😀”
      def label(self, df):
          df["y"] = df["close"].shift(-self.ahead) / df["close"] - 1
          return df.dropna()
      def run(self, df):
          df = self.label(df)
          for i in range(500, len(df), 50):
              train, test = df.iloc[:i], df.iloc[i : i + 50]
              model.fit(train[["x"]], train["y"])
          return cross_val_score(model, df[["x"]], df["y"])
  Study(12).run(pd.read_csv("a.csv"))`);

describe('a line that is being typed hides nothing', () => {
  const program = PROGRAM.split('\n');
  test.each([
    'z = ',
    'z = df[',
    'z = f(a, ',
    'df.',
    'z = "abc',
    'z = a +',
    'if z',
    'for i in',
    'def f(',
    'z = {"a": ',
    'z = f(a))',
    'import',
  ])('%s', (typed) => {
    program.forEach((line, at) => {
      const code = program.toSpliced(at, 0, /^ */.exec(line)[0] + typed).join('\n');
      expect(horizonsIn(code), code).toEqual([12, 12]);
    });
  });
});

test('a recheck after any edits finds what a first check does', () => {
  const pieces = fc.constantFrom('', ' ', '\n', '    ', '(', ')', '"', '#', ':', '1', ' - 3', 'x = 1\n', '"""', '😀');
  const edits = fc.array(fc.tuple(fc.nat(PROGRAM.length), fc.nat(6), pieces), { maxLength: 4 });
  let files = 0;
  const check = (file, text) =>
    JSON.stringify(checker({ file, cells: [{ index: null, text }] }, { roots: [], read() {} })).replaceAll(file, '');
  fc.assert(
    fc.property(edits, (all) => {
      check('/edited.py', PROGRAM);
      let text = PROGRAM;
      for (const [at, removed, added] of all) {
        text = text.slice(0, at) + added + text.slice(at + removed);
        expect(check('/edited.py', text)).toBe(check(`/fresh${files++}.py`, text));
      }
      expect(check('/edited.py', PROGRAM)).toBe(check(`/fresh${files++}.py`, PROGRAM));
    }),
    { numRuns: 300 },
  );
});

test('Windows line ends and tabs change nothing', () => {
  expect(horizonsIn(PROGRAM.replaceAll('\n', '\r\n').replaceAll('    ', '\t'))).toEqual([12, 12]);
});

describe('the check ends, and still finds the leak, after', () => {
  test.each(
    Object.entries({
      recursion: 'def f(n):\n    return g(n) + g(n)\ndef g(n):\n    return f(n) + f(n)\nf(1)\n',
      'calls that double at each level': `${lines(40, (at) => `def f${at}(a):\n    return f${at + 1}(a) + f${at + 1}(a)`)}f0(y)\n`,
      'deep brackets': `z = ${'('.repeat(20_000)}1${')'.repeat(20_000)}\n`,
      'a long sum': `z = 1${' + q'.repeat(20_000)}\n`,
      'a long chain of methods': `z = df${'.copy()'.repeat(5000)}\n`,
      'deep loops': `${lines(60, (at) => `${' '.repeat(at)}for i${at} in range(20):`)}${' '.repeat(60)}z = 1\n`,
      'many branches': `if q == 0:\n    z = 0\n${lines(3000, (at) => `elif q == ${at}:\n    z = ${at}`)}`,
      'a string that doubles': `s = "ab"\n${lines(100, () => 's = s + s')}`,
      'a list that doubles': `s = [y]\n${lines(100, () => 's = [s, s] + s + s')}np.array(s)\n`,
      'a list that holds itself':
        's = []\ns.append(s)\nd = {}\nd["a"] = d\nfor i in range(n):\n    s.append([s, d])\nnp.array(s)\n',
      'a product that grows': `s = a + b\n${lines(100, () => 's = s * (s + c)')}`,
      'slices of slices': `s = y\n${lines(3000, () => 's = s[1:]')}`,
      'classes that double': `class C0: pass\n${lines(60, (at) => `class C${at + 1}(C${at}, C${at}): pass`)}C60().missing\n`,
      'a ring of imports': 'from a import *\nimport b\nprint(nothing, b.value)\n',
    }),
  )('%s', (_, code) => {
    const files = {
      'a.py': 'from b import *\nfrom b import value',
      'b.py': 'from a import *\nfrom a import value\nimport train',
    };
    expect(horizonsIn(LABELLED + code + SPLIT, { files })).toEqual([10]);
  });
});

test('no call, however its arguments are left out or mixed up, makes it throw', () => {
  const names =
    `shift rolling apply transform drop head tail slice isin between query merge insert pop get assign select filter sample
    split fit append extend format replace truncate take rename align reindex groupby submit update index`.split(/\s+/);
  const functions =
    `min max range zip map len int sum next dict slice enumerate getattr isinstance np.where np.concatenate np.split
    np.max np.column_stack pd.concat pd.merge pd.DataFrame pd.Series pd.Timedelta pd.Timestamp train_test_split cross_val_score
    xgb.cv xgb.DMatrix KFold np.random.shuffle np.arange np.roll pl.col`.split(/\s+/);
  const { expression } = fc.letrec((tie) => {
    const inner = tie('expression');
    const args = fc.array(inner, { maxLength: 3 }).map((all) => all.join(', '));
    return {
      expression: fc.oneof(
        { depthSize: 'small' },
        fc.constantFrom(
          'df',
          'y',
          'X',
          'H',
          '-1',
          '0',
          'i',
          'q',
          'None',
          '[]',
          '{}',
          '""',
          '"y"',
          '"2020"',
          '(lambda *a: a)',
        ),
        fc.tuple(inner, fc.constantFrom(...names), args).map(([owner, name, all]) => `(${owner}).${name}(${all})`),
        fc.tuple(fc.constantFrom(...functions), args).map(([name, all]) => `${name}(${all})`),
        fc
          .tuple(inner, fc.constantFrom('+', '-', '*', '/', '%', '<', '&', 'in'), inner)
          .map((parts) => `(${parts.join(' ')})`),
        fc
          .tuple(inner, inner, fc.constantFrom('', ':', '::', ', 0'))
          .map(([owner, key, rest]) => `(${owner})[${key}${rest}]`),
        args.map((all) => `[${all}]`),
      ),
    };
  });
  fc.assert(
    fc.property(expression, expression, (a, b) => {
      const code = `${LABELLED}for i in range(len(df)):\n    train, test = ${a}, ${b}\n    df[${a}] = ${b}\n    for a, b in ${a}: model.fit(a, ${b})\n`;
      expect(() => findingsIn(code)).not.toThrow();
    }),
    { numRuns: 1000 },
  );
});
