import { expect, test } from 'vitest';
import { closesOf, notesOf, read } from './support';

const daily = (closes, firstDay = 1) =>
  closes.map((close, day) => `${new Date(Date.UTC(2024, 0, firstDay + day)).toISOString().slice(0, 10)},${close}`);
const flat = (count) => Array.from({ length: count }, () => 10);

test('a clean file has no notes', async () => {
  expect((await read(['date,close', ...daily([10, 11, 12])])).notes).toEqual([]);
});

// prettier-ignore
test.each([
  ['newest first', daily([10, 11, 12]).reverse(), [10, 11, 12], 'The file is newest first. Its rows are put oldest first.'],
  ['unsorted', [1, 0, 2].map((row) => daily([10, 11, 12])[row]), [10, 11, 12], 'The rows are not in order of time. They are put oldest first.'],
  ['duplicate times', [...daily([10, 11]), ...daily([12], 2)], [10, 11, 12], 'There is 1 duplicate time (line 4). Each such row counts as a bar of its own.'],
  ['a hole', [...daily(flat(5)), ...daily(flat(5), 45)], flat(10), 'Time has 1 long hole (before line 7), such as 40 days. Labels reach across holes.'],
  ['a split', daily([400, 404, 100]), [400, 404, 100], '1 jump looks like an unadjusted split (line 4), such as 404.00 to 100.00. Labels take it for a real move.'],
  ['no time', [...daily([10]), ',11', ...daily([12], 2)], [10, 12], '1 row has no time, and so no label (line 3).'],
  ['too many cells', daily([...flat(4), '1,234.5', 10]), flat(5), '1 row has cells that do not fit the columns, and so no label (line 6).'],
  ['empty lines before a fault', ['', ...daily([10]), '', ...daily(['x', 11], 2)], [10, 11], '1 row has no readable number in column "close", such as "x" (line 5).'],
  ['a footer', [...daily([10, 11]), '', 'Source: our own'], [10, 11], 'Left out 1 line below the table, from line 5: "Source: our own".'],
  ['a total', [...daily([10, 11]), 'Total,21'], [10, 11], '1 row has no readable time in column "date", such as "Total" (line 4).'],
  ['times with and without a zone', ['2024-01-01T10:00Z,10', '2024-01-01T11:00,11'], [10, 11], 'Some times have a zone and some have none. Those without are taken as UTC.'],
])('%s', async (_, rows, closes, note) => {
  const file = await read(['date,close', ...rows]);
  expect(closesOf(file)).toEqual(closes);
  expect(notesOf(file)).toEqual([note]);
});

test('rows of one time keep their order, which a newest-first file reverses', async () => {
  const rows = ['2024-01-03,14', '2024-01-02,13', '2024-01-02,12', '2024-01-01,11'];
  expect(closesOf(await read(['date,close', ...rows]))).toEqual([11, 12, 13, 14]);
});

test('nights and weekends are no holes, but half a day is one in a market that never closes', async () => {
  const minutes = Array.from({ length: 30 * 288 }, (_, step) => new Date(Date.UTC(2024, 0, 1, 0, 5 * step)));
  const notesWith = async (isOpen) =>
    notesOf(await read(['time,close', ...minutes.filter(isOpen).map((time) => `${time.toISOString()},10`)]));
  expect(await notesWith((time) => time.getUTCDay() % 6 > 0 && time.getUTCHours() < 7)).toEqual([]);
  expect(await notesWith((time) => time.getUTCDate() !== 9 || time.getUTCHours() < 12)).toEqual([
    expect.stringMatching(/1 long hole .* 12 hours/),
  ]);
});

test('a download that stops inside a price does not make a bar of it', async () => {
  const file = await read('date,close,volume\n2024-01-02,123.5,7\n2024-01-03,124.5,7\n2024-01-04,12');
  expect(closesOf(file)).toEqual([123.5, 124.5]);
  expect(notesOf(file)).toEqual(['1 row has cells that do not fit the columns, and so no label (line 4).']);
});

test('an adjusted close scales all prices, unless that is turned off', async () => {
  const lines = [
    'date,open,high,low,close,adj close',
    '2024-01-02,198,204,196,200,100',
    '2024-01-03,100,103,99,101,101',
  ];
  const { bars, notes } = await read(lines);
  expect([bars.open[0], bars.high[0], bars.low[0], bars.close[0]]).toEqual([99, 102, 98, 100]);
  expect(notes).toEqual([{ severity: 'information', message: expect.stringContaining('--no-adjust') }]);
  const raw = await read(lines, { adjust: false });
  expect(closesOf(raw)).toEqual([200, 101]);
  expect(notesOf(raw)).toEqual([expect.stringContaining('unadjusted split')]);
});

test('high and low on another basis than the close are ignored', async () => {
  const file = await read(['date,open,high,low,close', ...daily(['20,21,19,10', '20,21,19,11'])]);
  expect([...file.bars.high]).toEqual([10, 11]);
  expect(file.bars.series[0].highLow).toBe(false);
  expect(notesOf(file)).toEqual([expect.stringContaining('another basis')]);
});

test('a missing high or low is the close, and both enclose it', async () => {
  const { bars } = await read([
    'date,high,low,close',
    ...daily(['-,0,10', '10.5,9,11', ...flat(4).map(() => '12,9,10')]),
  ]);
  expect([bars.high[0], bars.low[0], bars.high[1]]).toEqual([10, 10, 11]);
});

test("the file's text reaches a note short, and without control characters", async () => {
  const [note] = notesOf(await read(['date,close', ...daily([10, 11, `\x1b[2J\u202e${'x'.repeat(500)}`])]));
  expect(note).toContain(`such as "�[2J�${'x'.repeat(55)}…"`);
});

test('the encoding is named, and can be given', async () => {
  const bytes = Buffer.from('date,name,close\n2024-01-02,\xd1\xe1\xe5\xf0,1.5\n', 'latin1');
  const file = await read(bytes, { textEncoding: 'windows-1251' });
  expect(file.cellText('name', 0)).toBe('Сбер');
  expect(notesOf(file)).toEqual([expect.stringContaining('read as windows-1251')]);
  expect(notesOf(await read(bytes, { textEncoding: 'utf-8' }))).toEqual([expect.stringContaining('not UTF-8')]);
});
