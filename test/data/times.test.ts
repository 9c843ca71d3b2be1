import { describe, expect, test } from 'vitest';
import { folderWith, quantlabel } from '../support/cli';
import { spellTime } from './layout-template';
import { notesOf, read, refusal, timesOf } from './support';

const priced = (times) => ['date;close', ...times.map((time, row) => `${time};${row + 1}.5`)];
const days = (pattern, count, first = Date.UTC(2024, 0, 1), step = 1) =>
  Array.from({ length: count }, (_, day) => spellTime(pattern, first + day * step * 86_400_000));

// prettier-ignore
test.each([
  ['2024-01-31', '2024/1/31', '2024.01.31', '20240131', '20240131.0', '31/01/2024', '1/31/2024', '01-31-24', '31.1.2024', '31012024', '01312024', '31-Jan-24',
    '31JAN2024', 'Jan 31, 2024', 'Jan. 31 2024', 'January 31st, 2024', 'Wednesday, January 31, 2024', '2024-Jan-31', '31 janv. 2024', '31. Januar 2024',
    '31 de enero de 2024', '31 января 2024 г.', '2024年1月31日', '2024년 1월 31일', '2024. 1. 31.', '2024/01/31(水)', '2024-01-31,三', '113/01/31', '31/01/2567', '45322', "'2024-01-31", '２０２４/０１/３１'],
  ['2024-01-31T15:04', '2024-01-31 15:04', '1/31/2024 3:04 PM', '1/31/2024 3:04:00 p.m.', '2024/1/31 下午 03:04:00', '202401311504', '20240131150400', '20240131 150400',
    '20240131T150400Z', '20240131  15:04:00', '20240131 15:04:00 US/Eastern', '31.01.2024 15.04', '2024.01.31D15:04:00.000000000', '31JAN2024:15:04:00', 'Wed Jan 31 15:04:00 2024', '45322.627777778'],
  ['2024-01-31T15:04', '2024-01-31T15:04:00Z', '2024-01-31 10:04:00-05:00', '2024-01-31T20:34:00+0530', '2024-01-31 16:04:00+01', '2024-01-31 10:04 EST', '2024-01-31 15:04:00 UTC',
    '31.01.2024 18:04:00.000 GMT+0300', 'Wed, 31 Jan 2024 15:04:00 GMT', 'Wed Jan 31 2024 20:34:00 GMT+0530 (India Standard Time)', '2024-01-31T16:04:00+01:00[Europe/Paris]',
    '1706713440', '1706713440.0', '1706713440000', '1.70671344E+12', '1706713440000000', '1706713440000000000'],
  ['2024-01-31T15:04:05.25', '2024-01-31 15:04:05.25', '2024-01-31 15:04:05,250', '20240131 150405250', '20240131 15:04:05:250', '20240131 150405 2500000', '1706713445.25'],
  ['2024-01-31T00:30', '1/31/2024 12:30 AM'],
  ['2024-02-01', '2024-01-31 24:00'],
  ['2024-04-01', '2024-04', 'Apr 2024', '2024M04', '2024Q2', '2024-Q2', 'Q2 2024', '04/2024'],
  ['1962-01-02', '1962-01-02', '-252374400', '2-Jan-62'],
].flatMap(([time, ...cells]) => cells.map((cell) => [cell, time])))('%s is %s', async (cell, time) => {
  expect([...(await read(priced([cell]))).bars.time]).toEqual([Date.parse(time.length > 10 ? `${time}Z` : time)]);
});

test('offsets put the hour that a clock repeats in its true order', async () => {
  const file = await read(
    priced(['2024-11-03 01:30:00-04:00', '2024-11-03 01:00:00-05:00', '2024-11-03 01:30:00-05:00']),
  );
  expect(timesOf(file)).toEqual(['2024-11-03T05:30', '2024-11-03T06:00', '2024-11-03T06:30']);
  expect(file.notes).toEqual([]);
});

test('a column that changes its unit of time is refused, whichever unit most rows have', async () => {
  const [milliseconds, microseconds] = ['1735686000000', '1735689600000000'];
  expect((await refusal(priced([milliseconds, microseconds, microseconds]))).message).toMatch(
    /line 2: .* counts ms .* other rows count us/,
  );
  expect((await refusal(priced([milliseconds, milliseconds, microseconds]))).message).toMatch(
    /line 4: .* counts us .* other rows count ms/,
  );
});

test('milliseconds may run through 1970', async () => {
  const times = days('%s000', 40, Date.UTC(1970, 0, 5), 365);
  expect([...(await read(priced(times))).bars.time]).toEqual(times.map(Number));
});

test('months may be spelled 202401', async () => {
  const months = days('%Y%m', 14, Date.UTC(2023, 0, 15), 30.5);
  expect(timesOf(await read(priced(months))).slice(-2)).toEqual(['2024-01-01', '2024-02-01']);
});

test('a time of day in digits has lost its leading zeros', async () => {
  const file = await read(['date,time,close', '20240131,0,1.5', '20240131,500,1.6', '20240131,93000,1.7']);
  expect(timesOf(file)).toEqual(['2024-01-31', '2024-01-31T00:05', '2024-01-31T09:30']);
});

describe('two-digit years', () => {
  test('run from 1950 to 2049', async () => {
    expect(timesOf(await read(priced(['31-Dec-99', '3-Jan-00'])))).toEqual(['1999-12-31', '2000-01-03']);
  });

  test('start earlier in a column that runs through 49 and 50', async () => {
    const file = await read(priced(['30-Dec-48', '30-Dec-49', '29-Dec-50']));
    expect(timesOf(file)).toEqual(['1948-12-30', '1949-12-30', '1950-12-29']);
  });
});

describe('day against month', () => {
  const unclear = Array.from({ length: 400 }, (_, row) => `03/04/2024 ${spellTime('%R', row * 60_000)}`);

  test('is settled by one value, wherever it is', async () => {
    expect(timesOf(await read(priced(unclear.with(333, '13/04/2024 00:00'))))[0]).toBe('2024-04-03');
    expect(timesOf(await read(priced(unclear.with(333, '03/13/2024 00:00'))))[0]).toBe('2024-03-04');
  });

  test.each(['%d/%m/%Y', '%m/%d/%Y'])('is settled by the even steps of months: %s', async (pattern) => {
    const months = Array.from({ length: 30 }, (_, month) => spellTime(pattern, Date.UTC(2020, month)));
    expect(timesOf(await read(priced(months))).slice(0, 2)).toEqual(['2020-01-01', '2020-02-01']);
  });

  test('is asked for where nothing settles it', async () => {
    const lines = priced(['03/04/2024', '04/04/2024', '05/04/2024']);
    expect(await refusal(lines)).toMatchObject({
      message: expect.stringMatching(
        /^prices.csv, line 2: the date "03\/04\/2024" .* --date-order dmy or --date-order mdy/,
      ),
      option: 'dateOrder',
      choices: [
        { value: 'dmy', meaning: '"03/04/2024" is 3 Apr 2024' },
        { value: 'mdy', meaning: '"03/04/2024" is 4 Mar 2024' },
      ],
    });
    expect(timesOf(await read(lines, { dateOrder: 'dmy' }))[0]).toBe('2024-04-03');
    expect(timesOf(await read(lines, { dateOrder: 'mdy' }))[0]).toBe('2024-03-04');
  });

  test('is asked for where the file has both orders', async () => {
    const error = await refusal(priced(['13/01/2024', '14/01/2024', '01/15/2024']));
    expect(error.message).toMatch(/line 4: the date "01\/15\/2024" does not have the order/);
  });

  test('is refused where a spreadsheet has turned only the days up to 12 into dates', async () => {
    const swapped = days('%d/%m/%Y', 90).map((cell) =>
      parseInt(cell) <= 12 ? cell.replace(/(..).(..).(....)/, '$3-$1-$2') : cell,
    );
    expect((await refusal(priced(swapped))).message).toMatch(/line 2: .*spreadsheet/);
  });
});

describe('times that cannot be read', () => {
  test.each(['2024-02-30', '2024-13-01', '2024-01-05 25:00', 'soon', '0000-00-00'])(
    '%s is named by its line',
    async (cell) => {
      const file = await read(priced(['2024-01-02', cell, '2024-01-03']));
      expect(timesOf(file)).toEqual(['2024-01-02', '2024-01-03']);
      expect(notesOf(file)).toEqual([`1 row has no readable time in column "date", such as "${cell}" (line 3).`]);
    },
  );

  test('are refused if they are most, and read with a pattern', async () => {
    const lines = priced(['day 031 of 2024', 'day 032 of 2024']);
    expect((await refusal(lines)).message).toMatch(/line 2: .* cannot be read as a time.*--time-format/);
    expect(timesOf(await read(lines, { timeFormat: 'day %j of %Y' }))).toEqual(['2024-01-31', '2024-02-01']);
    expect((await refusal(lines, { timeFormat: '%Q' })).message).toMatch(/%Q is not one of/);
  });

  test('in three columns are taken in file order, unless that is newest first', async () => {
    const lines = ['2024,1,30,1.5', '2024,1,31,1.6', '2024,2,1,1.7'];
    expect((await read(['year,month,day,close', ...lines])).bars.timed).toBe(false);
    expect((await refusal(['year,month,day,close', ...lines.reverse()])).message).toMatch(/newest first/);
  });
});

test("the machine's time zone and locale change nothing", () => {
  const cwd = folderWith({
    'gap.csv': priced(['2024-03-10 01:30', '2024-03-10 02:30', '2024-03-31 02:30', '2024-10-06 02:15']).join('\n'),
    'names.csv': 'Tarih;İsim;Kapanış\n30 Ekim 2024;I;1.234,5\n31 Ekim 2024;I;1.235,5\n',
    'pattern.csv': priced(['02:30 2024-070', '02:30 2024-091']).join('\n'),
  });
  const outputs = (env) =>
    [['gap.csv'], ['names.csv'], ['pattern.csv', '--time-format', '%H:%M %Y-%j']].map((args) => {
      const flags = ['--method', 'return', '--only-labels', '--out', '-'];
      const { stdout, stderr } = quantlabel(['label', ...args, ...flags], { cwd, env: { ...process.env, ...env } });
      return stdout + stderr;
    });
  const plain = outputs({ TZ: 'UTC', LC_ALL: 'C' });
  expect(plain.join()).toMatch(/2024-03-10T02:30:00,.*2024-10-30,.*2024-03-10T02:30:00,/s);
  expect(outputs({ TZ: 'America/New_York', LC_ALL: 'tr_TR.UTF-8' })).toEqual(plain);
  expect(outputs({ TZ: 'Australia/Lord_Howe', LC_ALL: 'ar_EG.UTF-8' })).toEqual(plain);
});
