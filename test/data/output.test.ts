import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { csvOf } from '../support/bars';
import { read, written, writtenLines } from './support';

const LABELS = 'label,label_outcome,label_return,label_end,label_bars,label_weight';

test("cells, separator, decimal mark and the spelling of times are the source's", async () => {
  const file = await read(
    'Titel\r\nDatum;Schluss;Notiz\r\n15.01.24;"1.250,00 €";=1+1\r\n14.01.24;1.000,00 €;"a;""b"""\r\n',
  );
  expect(await writtenLines(file)).toEqual([
    `Datum;Schluss;Notiz;${LABELS.replaceAll(',', ';')}`,
    '14.01.24;1.000,00 €;"a;""b""";0,25;up;0,25;15.01.24;1;1',
    '15.01.24;"1.250,00 €";=1+1;;incomplete;;;;',
  ]);
});

test('rows without a price stay in their place, and those without a time go last', async () => {
  const file = await read([
    'date,close',
    '2024-01-02,4',
    'later,9',
    '2024-01-03,null',
    '2024-01-04,5',
    '2024-01-05,null',
  ]);
  expect((await writtenLines(file)).slice(1)).toEqual([
    '2024-01-02,4,0.25,up,0.25,2024-01-04,1,1',
    '2024-01-03,null,,missing,,,,',
    '2024-01-04,5,,incomplete,,,,',
    '2024-01-05,null,,missing,,,,',
    'later,9,,missing,,,,',
  ]);
});

test('short rows are filled up, and a long one gets columns for its cells', async () => {
  const file = await read(['date,close,note', '2024-01-02,4', '2024-01-03,5,a', '2024-01-04,5,b', '2024-01-05,6,c,d']);
  expect(await writtenLines(file)).toEqual([
    `date,close,note,column_4,${LABELS}`,
    '2024-01-02,4,,,0.25,up,0.25,2024-01-03,1,1',
    '2024-01-03,5,a,,0,flat,0,2024-01-04,1,1',
    '2024-01-04,5,b,,,incomplete,,,,',
    '2024-01-05,6,c,d,,missing,,,,',
  ]);
});

test('a file without a header gets one, and label_end has both date and time', async () => {
  const file = await read(['2024.01.02,09:30,4,4.5,3.5,4,7', '2024.01.02,09:35,4,5.5,4,5,8']);
  expect((await writtenLines(file)).slice(0, 2)).toEqual([
    `date,time,open,high,low,close,column_7,${LABELS}`,
    '2024.01.02,09:30,4,4.5,3.5,4,7,0.25,up,0.25,2024.01.02 09:35,1,1',
  ]);
});

test("a column of the user's that is called label is kept under another name", async () => {
  const file = await read(['date,close,label', '2024-01-02,4,mine', '2024-01-03,4,mine']);
  expect((await writtenLines(file)).slice(0, 2)).toEqual([
    `date,close,label.1,${LABELS}`,
    '2024-01-02,4,mine,0,flat,0,2024-01-03,1,1',
  ]);
});

test('gzip holds the same text, in as many chunks as it takes', async () => {
  const file = await read(csvOf(20_000));
  expect(gunzipSync(await written(file, 'csv.gz')).equals(await written(file))).toBe(true);
});
