import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { METHODS } from '../../src/core/methods';
import { optionsOf } from '../../src/core/options/label-options';
import { flagOf } from '../../src/core/options/option';
import { csvOf } from '../support/bars';
import { folderWith, quantlabel } from '../support/cli';

const BARS = csvOf(200);

test('label writes the labelled file and its recipe beside the source, which stays as it was', () => {
  const cwd = folderWith({ 'bars.csv': BARS });
  const { status, stdout } = quantlabel(['label', 'bars.csv'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^bars\.csv: 200 bars, triple-barrier.*warmup +14 .*incomplete +20 .*gap of 20 bars/s);
  expect(readdirSync(cwd).sort()).toEqual(['bars.csv', 'bars.triple-barrier.csv', 'bars.triple-barrier.labels.json']);
  expect(readFileSync(path.join(cwd, 'bars.csv'), 'utf8')).toBe(BARS);
  const lines = readFileSync(path.join(cwd, 'bars.triple-barrier.csv'), 'utf8').split('\n');
  expect(lines.map((line) => line.split(',').slice(0, 6).join(',')).join('\n')).toBe(BARS);
});

test('--out - writes CSV alone to standard output, and no file', () => {
  const cwd = folderWith({ 'bars.csv': 'date,close\n2024-01-02,100\n2024-01-03,125\n' });
  const { stdout, stderr } = quantlabel(['label', 'bars.csv', '--method', 'return', '--only-labels', '--out', '-'], {
    cwd,
  });
  expect(stdout.split('\n')).toEqual([
    'timestamp,label,label_outcome,label_return,label_end,label_bars,label_weight',
    '2024-01-02,0.25,up,0.25,2024-01-03,1,1',
    '2024-01-03,,incomplete,,,,',
    '',
  ]);
  expect(stderr).toContain('2 bars');
  expect(readdirSync(cwd)).toEqual(['bars.csv']);
});

test('--json counts what the file holds', () => {
  const cwd = folderWith({ 'bars.csv': BARS });
  const { output, summary } = JSON.parse(quantlabel(['label', 'bars.csv', '--json'], { cwd }).stdout);
  const rows = parse(readFileSync(path.join(cwd, output)), { columns: true });
  for (const { value, count } of summary.classes)
    expect(rows.filter(({ label }) => label === `${value}`)).toHaveLength(count);
  expect(rows.reduce((sum, row) => sum + Number(row.label_weight), 0)).toBeCloseTo(summary.effectiveSampleSize, 8);
});

test('a folder is labelled past a bad file, and our own output is not labelled again', () => {
  const cwd = folderWith({ 'in/a.csv': BARS, 'in/b.csv': '', 'in/c.csv': BARS, 'in/notes.md': '' });
  for (let run = 0; run < 2; run++) {
    const { status, stdout, stderr } = quantlabel(['label', 'in', '--json'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^quantlabel: .*b\.csv.*empty.*\n$/);
    expect(JSON.parse(stdout).map(({ output }) => output && path.basename(output))).toEqual([
      'a.triple-barrier.csv',
      undefined,
      'c.triple-barrier.csv',
    ]);
  }
});

test('two sources of one name do not share an output', () => {
  const cwd = folderWith({ 'x/bars.csv': BARS, 'y/bars.csv': csvOf(100), 'out/.keep': '' });
  const { status, stderr } = quantlabel(['label', 'x', 'y', '--out', 'out'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('another file has just been labelled into')]);
  expect(readFileSync(path.join(cwd, 'out/bars.triple-barrier.csv'), 'utf8').split('\n')).toHaveLength(202);
});

test.each([
  [['empty.csv'], /empty\.csv.*empty/],
  [['words.csv'], /words\.csv.*(price|close)/],
  [['absent.csv'], /Cannot read absent\.csv: there is no such file/],
  [['bars.csv', '--horizon', '0'], /--horizon: .*at least 1 bar/],
  [['bars.csv', '--horizon', '200'], /bars\.csv: --horizon 200 is longer than the data/],
  [['bars.csv', '--take-profit', '2'], /--take-profit: "2" needs a unit/],
  [['bars.csv', '--horizn', '5'], /unknown option '--horizn'.*Did you mean --horizon/s],
  [['bars.csv', '--method', 'meta', '--side', 'column:signal'], /no column.*signal.*volume/],
  [['bars.csv', '--out', 'no/such/folder.csv'], /Cannot write no.such.folder\.csv: there is no such file or folder/],
  [['bars.csv', '--out', 'bars.csv/inside.csv'], /Cannot write .*not a folder/],
  [['bars.csv', '--out', './bars.csv', '--force'], /is the source, which is never changed/],
  [['bars.csv', '--out', 'words.csv'], /words\.csv exists.*--force/],
  [['bars.csv', 'words.csv', '--out', 'one.csv'], /--out must be a folder/],
])('label %j is one message, exit 2, and no file', (args, message) => {
  const files = { 'bars.csv': BARS, 'empty.csv': '', 'words.csv': 'name,colour\napple,red\npear,green\n' };
  const cwd = folderWith(files);
  const { status, stdout, stderr } = quantlabel(['label', ...args], { cwd });
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(
    Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(path.join(cwd, name), 'utf8')])),
  ).toEqual(files);
});

test('--help has every option of every method', () => {
  const { status, stdout } = quantlabel(['label', '--help']);
  expect(status).toBe(0);
  for (const method of METHODS)
    for (const name of Object.keys(optionsOf(method))) expect(stdout).toContain(`${flagOf(name)} `);
});

test('inspect gives columns and series, and keeps control characters from the terminal', () => {
  const cwd = folderWith({
    'bars.csv': 'time,symbol,close\n1704153600,A\x1b[2J,1.5\n1704240000,A\x1b[2J,2.5\n1704240000,B,7\n',
  });
  expect(JSON.parse(quantlabel(['inspect', 'bars.csv', '--json'], { cwd }).stdout)).toMatchObject({
    columns: { time: 'time', symbol: 'symbol', close: 'close' },
    series: [
      {
        bars: 2,
        firstTime: '2024-01-02T00:00:00Z',
        lastTime: '2024-01-03T00:00:00Z',
        firstClose: 1.5,
        lastClose: 2.5,
        highLow: false,
      },
      { symbol: 'B', bars: 1 },
    ],
  });
  expect(quantlabel(['inspect', 'bars.csv'], { cwd }).stdout).toContain('A\uFFFD[2J');
});

// Real prices are other people's data, so they stay outside the project.
const AAPL = process.env.AAPL_CSV ?? path.resolve(import.meta.dirname, '../../../shared/prices/full-aapl-daily.csv');

describe.skipIf(!existsSync(AAPL))('on AAPL from 2004 to 2018', () => {
  const labelled = (...flags) => quantlabel(['label', AAPL, '--only-labels', '--out', '-', '--json', ...flags]);

  test('the defaults give the known counts', () => {
    const { summary } = JSON.parse(labelled().stderr);
    expect(summary.outcomes).toEqual({
      'take-profit': 1852,
      'stop-loss': 1263,
      timeout: 230,
      warmup: 14,
      incomplete: 20,
    });
    expect(summary.effectiveSampleSize).toBeCloseTo(506.5, 1);
  });

  test('at 1% and 24 bars, 309 labels cannot be told, and 66 more touch both but open through the stop', () => {
    const rows = (...flags) =>
      parse(labelled('--horizon', '24', '--take-profit', '1%', ...flags).stdout, { columns: true });
    const both = rows('--stop-loss', '1%');
    const unstopped = rows('--stop-loss', 'none');
    const count = (holds) => both.filter(holds).length;
    expect(count((row) => row.label_outcome !== 'incomplete')).toBe(3355);
    expect(count((row) => row.label_outcome === 'ambiguous')).toBe(309);
    expect(
      count(
        (row, bar) => row.label === '-1' && unstopped[bar].label === '1' && unstopped[bar].label_end === row.label_end,
      ),
    ).toBe(66);
  });
});
