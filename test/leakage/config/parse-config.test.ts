import fc from 'fast-check';
import { stringify as toYaml } from 'yaml';
import { expect, test } from 'vitest';
import { parseConfig } from '../../../src/leakage/config/parse-config';

function plain(node) {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map(plain);
  return Object.fromEntries([...node.entries].map(([key, value]) => [key, plain(value)]));
}

test.each([
  ['a.yaml', 'cv:\r\n  gap: 5\r\n  from: 2020-01-31\r\n  shuffle: no\r\nruns:\r\n  - y: n\r\n', 1, 7],
  ['a.JSON', '// note\n{"cv": {"gap": 5, "from": "2020-01-31", "shuffle": false,}, "runs": [{"y": "n"}]}', 1, 15],
  ['a.toml', 'cv.shuffle = false\ncv.gap = 5\ncv.from = 2020-01-31\n[[runs]]\ny = "n"\n', 1, 9],
])('%s gives the same tree, with places', (file, text, line, column) => {
  const root = parseConfig(file, text);
  expect(plain(root)).toEqual({ cv: { gap: 5, from: '2020-01-31', shuffle: false }, runs: [{ y: 'n' }] });
  expect(root.entries.get('cv').entries.get('gap').place).toEqual({
    file,
    cell: null,
    start: { line, column },
    end: { line, column: column + 1 },
  });
});

test('YAML aliases and merge keys are resolved, and own keys win', () => {
  const root = parseConfig(
    'a.yml',
    'h: &h 5\nbase: &base {gap: 1, folds: 3}\ncv:\n  gap: *h\n  <<: *base\nloop: &a [*a]',
  );
  expect(plain(root)).toMatchObject({ cv: { gap: 5, folds: 3 }, loop: [null] });
});

test('Jinja in YAML leaves the rest readable', () => {
  const text = 'a: {{ x | default("1") }}\n{% if b %}\nb: [{{ y }}, 2]\n{% endif %}';
  expect(plain(parseConfig('a.yaml', text))).toEqual({ a: expect.any(String), b: [expect.any(String), 2] });
});

test('half-typed JSON and YAML give what is there', () => {
  expect(plain(parseConfig('a.json', '{"horizon": 5, "gap": '))).toEqual({ horizon: 5 });
  expect(plain(parseConfig('a.yaml', 'horizon: 5\ncv: [1,'))).toMatchObject({ horizon: 5 });
});

const bomb = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`).join('\n');
test.each([
  ['bomb.yaml', `a0: &a0 1\n${bomb}`],
  ['deep.yaml', '['.repeat(20_000)],
  ['deep.json', '['.repeat(100_000)],
  ['deep.toml', `a = ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['broken.toml', 'a = = 1'],
  ['other.txt', 'a: 1'],
])('%s is no config', (file, text) => {
  expect(parseConfig(file, text)).toBeUndefined();
});

test('any value survives being written and read', () => {
  const key = fc.stringMatching(/^[a-z]{1,5}$/);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.integer(),
      fc.boolean(),
      key,
      fc.array(tie('value')),
      fc.dictionary(key, tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, (each) => {
      expect(plain(parseConfig('a.json', JSON.stringify(each)))).toEqual(each);
      expect(plain(parseConfig('a.yaml', toYaml(each, { version: '1.1' })))).toEqual(each);
    }),
  );
});

test('no text makes it throw', () => {
  const pieces = [
    'a',
    '1',
    ': ',
    ' = ',
    '\n',
    '  ',
    '- ',
    '[',
    ']',
    '{',
    '}',
    ',',
    '"',
    '&a ',
    '*a',
    '<<',
    '? ',
    '.',
    '!!omap ',
    '!!set ',
    '---',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20 }), (text) => {
      for (const file of ['a.yaml', 'a.json', 'a.toml']) expect(() => parseConfig(file, text)).not.toThrow();
    }),
    { numRuns: 2000 },
  );
});
