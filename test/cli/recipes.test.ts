import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { METHODS } from '../../src/core/methods';
import { recipeJsonSchema } from '../../src/data/recipe/recipe-schema';
import { csvOf } from '../support/bars';
import { folderWith, quantlabel } from '../support/cli';

const OUTPUT = 'bars.triple-barrier.csv';
const RECIPE = 'bars.triple-barrier.labels.json';

function workspace(files = {}) {
  const cwd = folderWith({ 'bars.csv': csvOf(200), ...files });
  const read = (name) => readFileSync(path.join(cwd, name), 'utf8');
  return {
    cwd,
    read,
    at: (name) => path.join(cwd, name),
    label: (...args) => quantlabel(['label', ...args], { cwd }),
    edit: (name, change) => writeFileSync(path.join(cwd, name), JSON.stringify(change(JSON.parse(read(name))))),
  };
}

const validate = new Ajv({ strict: false }).compile(recipeJsonSchema());

test.each(METHODS.map(({ name }) => name))(
  'a %s recipe fits the schema, and gives the same bytes again from anywhere',
  (method) => {
    const { cwd, read, label } = workspace();
    label(
      'bars.csv',
      '--method',
      method,
      '--horizon',
      '1h',
      '--events',
      'cusum:1atr',
      ...(method === 'meta' ? ['--side', 'sma:3,9'] : []),
    );
    const [output, recipe] = [`bars.${method}.csv`, `bars.${method}.labels.json`];
    expect(validate(JSON.parse(read(recipe)))).toBe(true);

    const moved = folderWith();
    cpSync(cwd, moved, { recursive: true });
    rmSync(path.join(moved, output));
    expect(quantlabel(['label', path.join(moved, recipe)]).status).toBe(0);
    for (const name of [output, recipe]) expect(readFileSync(path.join(moved, name), 'utf8')).toBe(read(name));
  },
);

test('the schema knows which method takes what', () => {
  const recipe = (options) => ({ formatVersion: 1, source: { path: 'a.csv' }, options });
  expect(validate(recipe({ takeProfit: '1%', horizon: 5 }))).toBe(true);
  expect(validate(recipe({ method: 'return', takeProfit: '1%' }))).toBe(false);
  expect(validate(recipe({ touch: 'open' }))).toBe(false);
});

test('a recipe states how far labels look, in bars, and how many symbols share a time', () => {
  const rows = [1, 2, 3, 4, 5].flatMap((day) =>
    ['A', 'B', 'C'].slice(0, day).map((symbol) => `2024-01-0${day},${symbol},${day}.5`),
  );
  const { read, label } = workspace({ 'bars.csv': ['date,symbol,close', ...rows].join('\n') });
  label('bars.csv', '--method', 'return', '--horizon', '2d');
  expect(JSON.parse(read('bars.return.labels.json'))).toMatchObject({
    lookAhead: 2,
    symbolsPerTimestamp: 3,
    barSeconds: 86400,
  });
});

test('a recipe of three keys runs, and writes the file that it is named for', () => {
  const { at, label } = workspace({
    'mine.labels.json': '{"formatVersion":1,"source":{"path":"bars.csv"},"options":{"horizon":7}}',
  });
  expect(label('mine.labels.json').stdout).toContain('--horizon 7');
  expect(existsSync(at('mine.csv'))).toBe(true);
});

test('a recipe cannot aim its output at another file', () => {
  const { read, label, edit } = workspace({ 'precious.csv': 'mine' });
  label('bars.csv');
  edit(RECIPE, (recipe) => ({ ...recipe, output: { ...recipe.output, path: 'precious.csv' } }));
  expect(label(RECIPE, '--force').status).toBe(0);
  expect(read('precious.csv')).toBe('mine');
});

test('flags change a recipe, and another method gets its own files', () => {
  const { read, label } = workspace();
  label('bars.csv', '--horizon', '9', '--stop-loss', '1%');
  label(RECIPE, '--take-profit', '3atr');
  label(RECIPE, '--method', 'return');
  expect(JSON.parse(read(RECIPE)).options).toMatchObject({ horizon: '9', stopLoss: '1%', takeProfit: '3atr' });
  expect(JSON.parse(read('bars.return.labels.json')).options).toMatchObject({ method: 'return', horizon: '9' });
});

test('a changed source is said, and labelled as it now stands', () => {
  const { at, label } = workspace();
  label('bars.csv');
  writeFileSync(at('bars.csv'), csvOf(300));
  expect(label(RECIPE).stdout).toMatch(/300 bars.*The source has changed/s);
});

test("our unchanged output is replaced in silence, and the recipe's cv is kept", () => {
  const { read, label, edit } = workspace();
  label('bars.csv');
  edit(RECIPE, (recipe) => ({ ...recipe, cv: { folds: 3 } }));
  expect(label('bars.csv', '--horizon', '5').status).toBe(0);
  expect(JSON.parse(read(RECIPE))).toMatchObject({ lookAhead: 5, cv: { folds: 3 } });
});

test.each([
  ['an appended output', ({ at }) => appendFileSync(at(OUTPUT), 'x'), /has changed since it was saved/],
  [
    'an edit of the same size',
    ({ at, read }) => writeFileSync(at(OUTPUT), read(OUTPUT).replace('warmup', 'WARMUP')),
    /has changed/,
  ],
  ['an output without its recipe', ({ at }) => rmSync(at(RECIPE)), /has no recipe/],
])('%s is replaced only with --force', (_, change, message) => {
  const files = workspace();
  files.label('bars.csv');
  change(files);
  const changed = files.read(OUTPUT);
  expect(files.label('bars.csv')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(files.read(OUTPUT)).toBe(changed);
  expect(files.label('bars.csv', '--force').status).toBe(0);
});

test.each([
  ['{"formatVersion":', /not valid JSON/],
  ['[]', /lacks "formatVersion"|not a JSON object/],
  ['{"formatVersion":2}', /format version 2, which needs a newer Quant Label/],
  ['{"formatVersion":1,"options":{}}', /lacks "source"/],
  ['{"formatVersion":1,"source":{"path":3},"options":{}}', /"source.path" should be string, not 3/],
  ['{"formatVersion":1,"source":{"path":"bars.csv"},"options":{},"option":{}}', /unknown key "option"/],
  ['{"formatVersion":1,"source":{"path":"bars.csv"},"options":{"horizon":0}}', /at least 1 bar/],
  ['{"formatVersion":1,"source":{"path":"gone.csv"},"options":{}}', /Cannot read .*gone\.csv/],
])('the recipe %s is refused by name and cause', (text, message) => {
  const { status, stderr } = workspace({ 'bad.labels.json': text }).label('bad.labels.json');
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).toContain('bad.labels.json');
});
