import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { closesOf, notesOf, read, refusal, timesOf } from './support';

const dated = (cells, separator = ';') => [
  `date${separator}close`,
  ...cells.map((cell, row) => `${new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10)}${separator}${cell}`),
];

// prettier-ignore
test.each([
  ['decimal commas', ['1,5', '22,25'], [1.5, 22.25]],
  ['commas for thousands', ['1,234.5', '1,234,567.25'], [1234.5, 1234567.25]],
  ['points for thousands', ['1.234,5', '1.234.567,25'], [1234.5, 1234567.25]],
  ['spaces for thousands', ['1 234,5', '1\u00a0235,5', '1\u202f236,5'], [1234.5, 1235.5, 1236.5]],
  ['apostrophes for thousands', ["1'234.5", '1’235.5'], [1234.5, 1235.5]],
  ['Indian groups', ['1,79,89,772.95'], [17989772.95]],
  ['currency signs', ['$1.5', '€ 2.5', '3.5 zł', 'R$ 4.5', 'USD 5.5', 'Rs.6.5', '¥7'], [1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7]],
  ['signs', ['+1.5', '-2.5', '−3.5', '(4.5)', '5.5-', '-$6.5', '$-7.5'], [1.5, -2.5, -3.5, -4.5, -5.5, -6.5, -7.5]],
  ['exponents', ['1.5e-05', '2E3', '2.5E+2'], [0.000015, 2000, 250]],
  ['no digit on one side of the point', ['.5', '2.', '-.25'], [0.5, 2, -0.25]],
  ['padding', [' 1.5', '2.5  ', '0003.50'], [1.5, 2.5, 3.5]],
  ['scales', ['1.5K', '2.5M', '50%'], [1500, 2_500_000, 0.5]],
  ["a spreadsheet's guards for text", ["'1.5", '="2.5"'], [1.5, 2.5]],
  ['full-width digits', ['１２．５', '13.5'], [12.5, 13.5]],
])('%s', async (_, cells, closes) => {
  const file = await read(dated(cells));
  expect(closesOf(file)).toEqual(closes);
});

test('any double is read back exactly from its shortest text, and any decimal as the nearest double', async () => {
  const shortest = fc.double({ min: 1e-12, max: 1e15, noNaN: true }).map(String);
  const decimal = fc.stringMatching(/^[1-9]\d{0,8}\.\d{4,14}$/);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(shortest, decimal), { minLength: 50, maxLength: 50 }), async (cells) => {
      expect(closesOf(await read(dated(cells, ',')))).toEqual(cells.map(Number));
    }),
  );
});

describe('rows without a price', () => {
  test.each(['', 'null', '.', '-', '--', 'N/A', 'NaN', '#N/A', '#N/A N/A', '#VALUE!', 'None', '0', '0.00'])(
    '%j is none',
    async (cell) => {
      const file = await read(dated(['1.5', cell, '2.5']));
      expect(timesOf(file)).toEqual(['2024-01-01', '2024-01-03']);
      expect(notesOf(file)).toEqual(['1 row has no price, and so no label (line 3).']);
    },
  );

  test.each(['abc', '12abc', '1.2.3', '1-2', '1e999'])('%j is named by its line', async (cell) => {
    const file = await read(dated(['1.5', cell, '2.5']));
    expect(closesOf(file)).toEqual([1.5, 2.5]);
    const message = `1 row has no readable number in column "close", such as "${cell}" (line 3).`;
    expect(file.notes).toEqual([{ severity: 'warning', message }]);
  });

  test('0 is a price in a series that has negative ones, and in no other', async () => {
    const file = await read([
      'date,symbol,close',
      '2024-01-02,A,-1',
      '2024-01-03,A,0',
      '2024-01-02,B,1',
      '2024-01-03,B,0',
    ]);
    expect(closesOf(file)).toEqual([-1, 0, 1]);
  });
});

describe('the decimal mark', () => {
  const doubtful = Array.from({ length: 500 }, () => '1.234');

  test('is settled by one value, wherever it is', async () => {
    expect(closesOf(await read(dated(doubtful.with(333, '1.234,5'))))[0]).toBe(1234);
    expect(closesOf(await read(dated(doubtful.with(333, '1.2'))))[0]).toBe(1.234);
  });

  test('is settled by another column', async () => {
    expect(closesOf(await read(['date;close;change', '2024-01-02;1.234;0,5%']))).toEqual([1234]);
  });

  test('is settled by prices that pass 1,000', async () => {
    expect(closesOf(await read(dated(['998', '1.002'])))).toEqual([998, 1002]);
  });

  test('is a point in a file of commas', async () => {
    expect(closesOf(await read(dated(['1.234', '1.235'], ',')))).toEqual([1.234, 1.235]);
  });

  test('is asked for where nothing settles it', async () => {
    const lines = dated(['1,234', '1,235']);
    expect(await refusal(lines)).toMatchObject({
      message: expect.stringMatching(/^prices.csv, line 2: "1,234" .* --decimal-mark point or --decimal-mark comma/),
      option: 'decimalMark',
      choices: [
        { value: 'point', meaning: '"1,234" is 1234' },
        { value: 'comma', meaning: '"1,234" is 1.234' },
      ],
    });
    expect(closesOf(await read(lines, { decimalMark: 'point' }))).toEqual([1234, 1235]);
    expect(closesOf(await read(lines, { decimalMark: 'comma' }))).toEqual([1.234, 1.235]);
  });

  test('is asked for where the file has both', async () => {
    expect((await refusal(dated(['1.5', '1.6', '1,7']))).message).toMatch(
      /line 4: "1,7" does not have the decimal mark/,
    );
  });
});
