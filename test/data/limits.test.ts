import { truncateSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/data/limits';
import { csvOf, seededRandom } from '../support/bars';
import { folderWith, quantlabel } from '../support/cli';
import { closesOf, read, refusal } from './support';

const BARS = csvOf(100);
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const random = seededRandom(1);
const withLine = (line) => BARS.split('\n').toSpliced(50, 0, line).join('\n');

// prettier-ignore
test.each([
  ['an empty file', () => '', /the file is empty/],
  ['a header alone', () => 'date,close\n', /no rows below the header/],
  ['prose', () => 'Dear reader,\nthere are no prices here.\n', /no row has a number/],
  ['JSON', () => '[{"date": "2024-01-02", "close": 1.5},\n{"date": "2024-01-03", "close": 1.6}]', /JSON, not CSV/],
  ['a web page', () => '<!DOCTYPE html>\n<html><body>Error 404</body></html>\n', /web page or XML, not CSV/],
  ['a pointer of Git LFS', () => 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n', /git lfs pull/],
  ['random bytes', () => Buffer.from(repeat(50_000, () => 256 * random())), /binary file/],
  ['zeros', () => Buffer.alloc(50_000), /binary file/],
  ['a workbook', () => 'PK\x03\x04', /workbook or a zip archive/],
  ['damaged Parquet', () => 'PAR1 and no more', /Parquet file is damaged/],
  ['half a gzip file', () => gzipSync(BARS).subarray(0, 500), /gzip file is damaged/],
  ['a gzip bomb', () => Buffer.concat(repeat(10_000, ((member) => () => member)(gzipSync(Buffer.alloc(2 ** 20, '1,2\n'))))), /unpacks to more than/],
  ['an unclosed quote in the header', () => `"${BARS}`, /line 1: a quote opens here and is never closed/],
  ['an unclosed quote in a row', () => withLine('"1990-01-01,1'), /line 51: a quote opens here and is never closed/],
  ['an unclosed quote in a large file', () => withLine('"1990-01-01,1') + BARS.repeat(1000), /line 51: a quote opens here/],
  ['two stray quotes, rows apart', () => withLine('1990-01-01,"1').replace(/\n$/, '"\n'), /line 51: a quote opens here/],
  ['a long first line', () => 'x'.repeat(LIMITS.lineBytes + 1), /line 1: the line is longer than the limit of 4 MB/],
  ['a long line further down', () => withLine('1'.repeat(LIMITS.lineBytes + 1)), /line 51: the line is longer/],
  ['too many columns', () => repeat(3, () => '1,'.repeat(LIMITS.columns)).join('\n'), /line 1: .* limit of 50,000 columns/],
  ['too many cells in one row', () => withLine('1,'.repeat(LIMITS.columns)), /line 51: .* limit of 50,000 columns/],
  ['too many symbols', () => `date,symbol,close\n${repeat(LIMITS.symbols + 1, (index) => `2024-01-02,S${index},1\n`).join('')}`, /limit of 100,000 symbols/],
])('%s is refused', async (_, make, message) => {
  expect(await refusal(make())).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
});

test('a file past the size limit is refused, with one line and no output', () => {
  const cwd = folderWith({ 'huge.csv': BARS });
  truncateSync(path.join(cwd, 'huge.csv'), LIMITS.fileBytes + 2 ** 20);
  expect(quantlabel(['label', 'huge.csv'], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'quantlabel: huge.csv: the file has 2001 MB; the limit is 2000 MB.\n',
  });
});

test('gzip is unpacked whatever the name of the file', async () => {
  expect(closesOf(await read(gzipSync(BARS)))).toEqual(closesOf(await read(BARS)));
});

test('5,000 symbols are read, long or wide', async () => {
  const symbols = repeat(5000, (index) => `S${index}`);
  const days = ['2024-01-02', '2024-01-03'];
  const long = await read([
    'date,symbol,close',
    ...days.flatMap((day) => symbols.map((symbol, at) => `${day},${symbol},${at}.5`)),
  ]);
  const wide = await read([`date,${symbols}`, ...days.map((day) => `${day},${symbols.map((_, at) => `${at}.5`)}`)]);
  expect(long.bars.series).toHaveLength(5000);
  expect(wide.bars).toEqual(long.bars);
});
