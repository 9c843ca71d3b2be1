import path from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { soloCrew } from '../../src/core/crew';
import { InputError } from '../../src/core/input-error';
import { readTexts } from '../../src/data/cells/readers';
import { CsvTable } from '../../src/data/csv/csv-table';
import { CsvRecord, grammar } from '../../src/data/csv/record';
import { joinBytes } from '../../src/data/load-bytes';
import { randomWalk } from '../support/bars';
import { folderWith } from '../support/cli';
import { fileOf, spellNumber, spellTime } from './layout-template';
import { closesOf, read, written } from './support';

const LABEL_CELLS = 6;
const textOf = (text, separator) => ({ name: 'prices.csv', bytes: joinBytes([Buffer.from(text)]), separator });
const separators = fc.constantFrom(',', ';', '\t', '|');
const lineEnds = fc.constantFrom('\n', '\r\n', '\r');
const stringOf = (pieces, maxLength) => fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });

// prettier-ignore
const dialects = fc.record({
  separator: separators,
  lineEnd: lineEnds,
  lastLineEnds: fc.boolean(),
  quoteAll: fc.boolean(),
  title: fc.boolean(),
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'),
  marks: fc.constantFrom('.', ',', ',.', '.,', ' ,', "'."),
  pattern: fc.constantFrom('%F %T', '%FT%TZ', '%d/%m/%Y %R', '%-m/%-d/%Y %-I:%M %p', '%d.%m.%Y %T', '%d-%b-%y %R', '%b %-d, %Y %R', '%Y%m%d %H%M%S', '%s', '%s000'),
  columns: fc.shuffledSubarray(['time', 'symbol', 'open', 'high', 'low', 'close', 'note'], { minLength: 7 }),
});

const tables = fc
  .record({
    seed: fc.nat(),
    count: fc.integer({ min: 3, max: 40 }),
    symbols: fc.subarray(['A', 'B,C', 'Ü'], { minLength: 1 }),
  })
  .chain(({ seed, count, symbols }) => {
    const bars = symbols.flatMap((symbol, at) =>
      [...randomWalk(count, { seed: seed + at, start: 1000, volatility: 0.01, minutes: 500 })].map((bar) => ({
        ...bar,
        time: bar.time + 24 * 86_400_000,
        symbol,
      })),
    );
    const notes = fc.array(stringOf([...'ab é日,;|"\n'], 6), { minLength: bars.length, maxLength: bars.length });
    const shuffled = fc.shuffledSubarray(bars, { minLength: bars.length });
    return fc.record({
      bars: fc.constant(bars),
      rows: fc.oneof(fc.constantFrom(bars, bars.toReversed()), shuffled),
      notes,
    });
  });

test('a table in any dialect gives its bars, is written with every cell, and reads back the same', async () => {
  const out = path.join(folderWith(), 'out');
  const property = fc.asyncProperty(dialects, tables, async (dialect, { bars, rows, notes }) => {
    const { separator, lineEnd, columns, encoding } = dialect;
    const cells = rows.map((bar, row) => {
      const texts = { time: spellTime(dialect.pattern, bar.time), symbol: bar.symbol, note: notes[row] };
      return columns.map((column) => texts[column] ?? spellNumber(bar[column], dialect.marks));
    });
    const quoted = (cell) =>
      dialect.quoteAll || cell.includes(separator) || /^ |["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const lines = [
      ...(dialect.title ? ['Prices', ''] : []),
      ...[columns, ...cells].map((row) => row.map(quoted).join(separator)),
    ];
    const text = lines.join(lineEnd) + (dialect.lastLineEnds ? lineEnd : '');
    const file = await read(iconv.encode(text, encoding, { addBOM: encoding !== 'utf-8' }));
    for (const name of ['time', 'open', 'high', 'low', 'close'])
      expect([...file.bars[name]]).toEqual(bars.map((bar) => bar[name]));

    const output = await written(file, 'csv', out);
    const [header, ...records] = parse(output, { delimiter: separator }).map((record) => record.slice(0, -LABEL_CELLS));
    expect(header).toEqual(columns);
    expect(records.toSorted()).toEqual(cells.toSorted());

    const again = await read(output);
    expect(again.bars.close).toEqual(file.bars.close);
    const relabelled = parse(await written(again, 'csv', out), { delimiter: separator });
    expect(relabelled).toEqual(parse(output, { delimiter: separator }));
    const parquet = await read(await written(file, 'parquet', out));
    expect([parquet.bars.time, parquet.bars.close]).toEqual([file.bars.time, file.bars.close]);
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 150) });
});

test('the scanner splits any text as csv-parse does', () => {
  const texts = stringOf([...'a1é ,,;\t|""\n\r', '\r\n', '"x"', '""'], 30);
  const trimmed = (records) =>
    records.map((cells) => cells.map((cell) => cell.trim())).filter((cells) => cells.join(''));
  const property = fc.property(texts, separators, (text, separator) => {
    const scan = () => {
      const source = textOf(text, separator);
      const record = new CsvRecord(source);
      const records = [];
      for (let at = 0; at < source.bytes.length; at = record.next) {
        record.split(at);
        records.push(Array.from({ length: record.count }, (_, column) => record.cell(column)));
      }
      return records;
    };
    let expected;
    try {
      expected = parse(text, grammar(separator));
    } catch {
      return void expect(scan).toThrow(InputError);
    }
    expect(trimmed(scan())).toEqual(trimmed(expected));
  });
  fc.assert(property, { numRuns: 20 * Number(process.env.RUNS ?? 150) });
});

test('cells that are skimmed from the bytes have the values of cells that are read one by one', async () => {
  const digits = (length) => fc.stringMatching(new RegExp(`^[0-3]\\d{${length - 1}}$`));
  const times = fc
    .tuple(
      fc.constantFrom('2024-02-', '2023-02-'),
      digits(2),
      digits(2),
      digits(2),
      fc.constantFrom('', ':07', ':61', ':07.5', ':07+01:00', ' PM', 'x'),
    )
    .map(([month, day, hour, minute, rest]) => `${month}${day} ${hour}:${minute}${rest}`);
  const numbers = fc.oneof(fc.stringMatching(/^-?\d{1,18}([.,]\d{0,24})?$/), stringOf([...'0123456789.,e-$ '], 8));
  const formats = [
    { kind: 'calendar', order: 'ymd', firstYear: 1950 },
    { kind: 'number', mark: '.' },
    { kind: 'number', mark: ',' },
    { kind: 'epoch', unit: 'ms' },
  ];
  const property = fc.asyncProperty(
    fc.array(fc.tuple(times, numbers, numbers, numbers), { minLength: 30, maxLength: 60 }),
    fc.boolean(),
    async (rows, quotes) => {
      const text = rows.map((cells) => cells.map((cell) => (quotes ? `"${cell}"` : cell)).join(';')).join('\n');
      const table = new CsvTable(textOf(text, ';'), { header: [], bodyStart: 0, width: 4 });
      const columns = await table.read(
        formats.map((format, column) => ({ column, format })),
        soloCrew,
      );
      formats.forEach((format, column) => {
        const { values, unreadable } = readTexts(
          rows.map((cells) => cells[column]),
          format,
        );
        expect([[...columns[column].values], columns[column].unreadable]).toEqual([[...values], unreadable]);
      });
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 150) });
});

test('quoted line breaks and empty lines may fall where a large file is cut into chunks', async () => {
  const count = 40_000;
  for (const note of ['"a\n\nb\r\nc\nd\ne\nf\ng\nh\ni"', 'a note, and then an empty line\n'.replace(',', '')]) {
    const rows = Array.from({ length: count }, (_, row) => `${1_700_000_000 + row},S${row % 2},${row + 1}.5,${note}`);
    const file = await read(['time,symbol,close,note', ...rows]);
    expect(closesOf(file).toSorted((a, b) => a - b)).toEqual(rows.map((_, row) => row + 1.5));
    expect(file.lineOfBar(count - 1)).toBe(2 + (count - 1) * note.split('\n').length);
  }
});

test('a mangled file is read or refused, and what is read is written whole', async () => {
  const out = path.join(folderWith(), 'out');
  const sources = [
    { head: 'Date,Open,High,Low,Close', row: '%F,{o},{h},{l},{c}' },
    {
      head: '"Datum";"Symbol";"Schluss"',
      row: '"%d.%m.%Y";"{s}";"{c}"',
      marks: '.,',
      symbols: ['A', 'B'],
      eol: '\r\n',
    },
    { head: ['Price,Close,Close', 'Ticker,A,B', 'Date,,'], row: '%F,{c},{o}' },
    { row: '%Y%m%d\t%H%M\t{o}\t{h}\t{l}\t{c}' },
  ].map((layout) => fileOf(layout).bytes);
  sources.push(await written(await read(sources[1]), 'parquet', out));
  const edits = fc.array(
    fc.record({
      at: fc.oneof(fc.nat(60), fc.nat(5000)),
      cut: fc.constantFrom(0, 0, 1, 1, 7, 5000),
      bytes: fc.oneof(stringOf([...'",;\t\n\r.-:09e \0'], 3).map(Buffer.from), fc.uint8Array({ maxLength: 2 })),
    }),
    { minLength: 1, maxLength: 4 },
  );
  let readFiles = 0;
  const property = fc.asyncProperty(fc.constantFrom(...sources), edits, async (source, changes) => {
    const mangled = changes.reduce((bytes, edit) => {
      const at = edit.at % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), edit.bytes, bytes.subarray(at + edit.cut)]);
    }, source);
    const file = await read(mangled).catch((error) => void expect(error).toBeInstanceOf(InputError));
    if (!file?.bars.series.some(({ from, to }) => to - from > 1)) return;
    readFiles++;
    expect(closesOf(file).every(Number.isFinite)).toBe(true);
    const records = parse(await written(file, 'csv', out), {
      ...grammar(file.spelling.separator),
      relax_column_count: false,
    });
    expect(records).toHaveLength(1 + file.rowCount);
  });
  await fc.assert(property, { numRuns: 6 * Number(process.env.RUNS ?? 150) });
  expect(readFiles).toBeGreaterThan(300);
});
