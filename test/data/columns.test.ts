import { describe, expect, test } from 'vitest';
import { fileOf, sampleBars } from './layout-template';
import { closesOf, notesOf, read, refusal, symbolsOf, timesOf, writtenLines } from './support';

describe('wide files', () => {
  // prettier-ignore
  test.each([
    ['a column for each symbol', ['date,BRK-B,^GSPC', '2024-01-02,1.5,10.5', '2024-01-03,2.5,20.5'], ['BRK-B', '^GSPC']],
    ['symbols that are also names of prices', ['date,C,LOW,MSFT,XOM,ZTS', '2024-01-02,1.5,10.5,,,', '2024-01-03,2.5,20.5,,,'], ['C', 'LOW']],
    ['numeric symbols', ['date,600000,600519', '2024-01-02,1.5,10.5', '2024-01-03,2.5,20.5'], ['600000', '600519']],
    ['a symbol in each name', ['date,A_Close,A_Volume,B_Close,B_Volume', '2024-01-02,1.5,7,10.5,8', '2024-01-03,2.5,7,20.5,8'], ['A', 'B']],
    ['fields over symbols', ['Price,Close,Close,Volume,Volume', 'Ticker,A,B,A,B', 'Date,,,,', '2024-01-02,1.5,10.5,7,8', '2024-01-03,2.5,20.5,7,8'], ['A', 'B']],
    ['symbols over fields', [',A,A,B,B', ',Close,Volume,Close,Volume', 'Date,,,,', '2024-01-02,1.5,7,10.5,8', '2024-01-03,2.5,7,20.5,8'], ['A', 'B']],
    ['symbols in merged cells', [',A,,B,', 'Date,Close,Volume,Close,Volume', '2024-01-02,1.5,7,10.5,8', '2024-01-03,2.5,7,20.5,8'], ['A', 'B']],
    ['symbols over one field', [',A US Equity,B US Equity', 'Dates,PX_LAST,PX_LAST', '2024-01-02,1.5,10.5', '2024-01-03,2.5,20.5'], ['A US Equity', 'B US Equity']],
    ['names that are tuples', [`Date,"('Close', 'A')","('Close', 'B')"`, '2024-01-02,1.5,10.5', '2024-01-03,2.5,20.5'], ['A', 'B']],
  ])('%s', async (_, lines, symbols) => {
    const file = await read(lines);
    expect(symbolsOf(file)).toEqual(symbols);
    expect(closesOf(file)).toEqual([1.5, 2.5, 10.5, 20.5]);
    expect((await read(lines, file.reading)).bars).toEqual(file.bars);
  });

  test('come out long, with every cell', async () => {
    const file = await read([
      'date,A_Close,A_Volume,B_Close,note',
      '2024-01-02,1.0,7,,x',
      '2024-01-03,2.0,8,5.0,"y,z"',
    ]);
    expect((await writtenLines(file)).map((line) => line.replace(/(,[^,]*){6}$/, ''))).toEqual([
      'date,note,symbol,Close,Volume',
      '2024-01-02,x,A,1.0,7',
      '2024-01-02,x,B,,',
      '2024-01-03,"y,z",A,2.0,8',
      '2024-01-03,"y,z",B,5.0,',
    ]);
  });

  test('with dates for each symbol are refused, as a row is not one day', async () => {
    const lines = [
      'A,A,B,B',
      'Date,Close,Date,Close',
      '2024-01-02,1.5,2024-01-03,10.5',
      '2024-01-03,2.5,2024-01-04,20.5',
    ];
    expect((await refusal(lines)).message).toMatch(/each symbol has dates of its own/);
    const one = await read(lines, { layout: 'long', timeColumn: '3', closeColumn: '4' });
    expect([timesOf(one), closesOf(one)]).toEqual([
      ['2024-01-03', '2024-01-04'],
      [10.5, 20.5],
    ]);
  });

  test('give one symbol where its column is named as the close', async () => {
    expect(closesOf(await read(['date,AAA,BBB', '2024-01-02,1.5,10.5'], { closeColumn: 'BBB' }))).toEqual([10.5]);
  });
});

describe('the close', () => {
  const lines = ['date,gold,silver', '2024-01-02,2050.5,23.5'];

  test('is asked for where several columns may be it', async () => {
    expect(await refusal(lines)).toMatchObject({
      message: expect.stringMatching(
        /not clear which column is the close.*"gold", "silver".*--close-column.*--layout wide/,
      ),
      option: 'closeColumn',
      choices: [{ value: 'gold' }, { value: 'silver' }],
    });
  });

  test.each(['silver', 'SILVER', '3'])('can be named as %s', async (closeColumn) => {
    expect(closesOf(await read(lines, { closeColumn }))).toEqual([23.5]);
  });

  test('is each of them in a wide layout', async () => {
    expect(symbolsOf(await read(lines, { layout: 'wide' }))).toEqual(['gold', 'silver']);
  });

  test.each([
    ['date,open,high,low', '2024-01-02,1.5,2.5,1.25'],
    ['date,prev close,volume', '2024-01-02,1.5,100'],
    ['date,close,close', '2024-01-02,1.5,2.5'],
  ])('is not guessed in %s', async (...rows) => {
    expect((await refusal(rows)).option).toBe('closeColumn');
  });

  test('that does not exist is refused with the names that do', async () => {
    expect((await refusal(lines, { closeColumn: 'tin' })).message).toBe(
      'prices.csv: there is no column "tin" for --close-column. It has "date", "gold", "silver".',
    );
  });
});

test('bands around an average are no candle', async () => {
  const closes = sampleBars(false).map(({ close }) => close);
  const rows = closes.slice(10).map((close, row) => {
    const mean = closes.slice(row + 1, row + 11).reduce((sum, each) => sum + each) / 10;
    return `2024-01-${10 + row},${close},${mean - 150},${mean},${mean + 150}`;
  });
  expect((await read(['date,close,dn,mavg,up', ...rows])).columns).toEqual({ time: 'date', close: 'close' });
});

test('"none" turns a column off', async () => {
  const { bytes } = fileOf({
    head: 'date,symbol,open,high,low,close',
    row: '%F,{s},{o},{h},{l},{c}',
    symbols: ['A', 'B'],
  });
  const file = await read(bytes, { timeColumn: 'none', symbolColumn: 'none', highColumn: 'none', lowColumn: 'none' });
  expect(file.columns).toEqual({ open: 'open', close: 'close' });
  expect(file.bars).toMatchObject({ timed: false, series: [{ symbol: null, to: 60, highLow: false }] });
  expect((await read(bytes, file.reading)).bars).toEqual(file.bars);
});

test('--header-line and --separator overrule what the file suggests', async () => {
  const lines = ['date|open|close', 'when|first|final', '2024-01-02|1.5|2.5'];
  const file = await read(lines, { headerLine: 2, separator: 'pipe', closeColumn: 'first' });
  expect(file.columnNames).toEqual(['when', 'first', 'final']);
  expect(closesOf(file)).toEqual([1.5]);
});

describe('symbols', () => {
  const rows = (...symbols) => ['date,symbol,close', ...symbols.map((symbol, day) => `2024-01-1${day},${symbol},1.5`)];

  test('that differ only in case or padding are one', async () => {
    const file = await read(rows('AAA', 'aaa', 'AAA ', 'AAA\0', 'BBB'));
    expect(symbolsOf(file)).toEqual(['AAA', 'BBB']);
    expect(notesOf(file)).toContain('Took the symbol "aaa" for "AAA".');
  });

  test('that differ in case stay apart where they share a time', async () => {
    expect(symbolsOf(await read([...rows('BCpC'), '2024-01-10,BCPC,2.5']))).toEqual(['BCPC', 'BCpC']);
  });

  test('are not split by a name that changes over time', async () => {
    const file = await read(['日期,名称,收盘', '2024-01-10,甲,1.5', '2024-01-11,XD甲,1.6', '2024-01-12,甲,1.7']);
    expect(timesOf(file)).toEqual(['2024-01-10', '2024-01-11', '2024-01-12']);
  });
});

test('other columns are read by bar, in the same format', async () => {
  const file = await read([
    'date;close;atr;side;end',
    '14.01.2024;2,5;0,25;SHORT;02.03.2024',
    '13.01.2024;1,5;;1;01.03.2024',
  ]);
  expect([...file.numbers('atr')]).toEqual([NaN, 0.25]);
  expect([...file.numbersOrWords('side', { long: 1, short: -1 })]).toEqual([1, -1]);
  expect([...file.times('end')]).toEqual([Date.UTC(2024, 2, 1), Date.UTC(2024, 2, 2)]);
  expect(() => file.numbers('side')).toThrow('prices.csv, line 2: "SHORT" in column "side" is not a number.');
});
