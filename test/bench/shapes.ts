import { statSync } from 'node:fs';
import { input, label, megabytes, MILLION, ms, timeProcesses, times } from './measure';

const SHAPES = [
  ['plain', 10 * MILLION],
  ...['quoted cells', 'decimal commas', 'newest first', 'shuffled rows', 'epoch times', '500 symbols'].map((shape) => [
    shape,
    MILLION,
  ]),
  ...['one huge symbol among 999 tiny ones', 'flat prices', 'Parquet'].map((shape) => [shape, MILLION]),
  ['200 feature columns', 100_000],
];

/** From file to file at 24 bars, each beside the plain file of a million bars. */
export async function* shapes() {
  const plainFile = await input('plain', MILLION);
  yield ['File', 'Rows', 'Size', 'Time', 'Of plain', 'Memory', 'Of plain'];
  for (const [shape, rows] of SHAPES) {
    const file = await input(shape, rows);
    const [plain, shaped] = await timeProcesses(label(plainFile, '--horizon=24'), label(file, '--horizon=24'));
    yield [
      ...[shape, rows.toLocaleString('en'), megabytes(statSync(file).size / 2 ** 20)],
      ...[
        ms(shaped.ms),
        times(shaped.ms / plain.ms),
        megabytes(shaped.megabytes),
        times(shaped.megabytes / plain.megabytes),
      ],
    ];
  }
}
