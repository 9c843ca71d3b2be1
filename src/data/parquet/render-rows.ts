import { shared } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { Ascii } from '../cells/ascii';
import { LIMITS, megabytes } from '../limits';
import { joinBytes } from '../load-bytes';
import { ByteSink, csvCell } from '../output/byte-sink';
import { isoStyleOf, IsoWriter } from '../output/iso-times';
import type { CsvRows } from '../table';
import type { ColumnView } from './column-view';

const PART_BYTES = 2 ** 22;
const NUMBER_BYTES = 48;

/** The rows as CSV, for writing a Parquet source out as text. */
export function renderRows(name: string, views: ColumnView[], rowCount: number): CsvRows {
  const sink = new ByteSink();
  const writers = views.map((view) => cellWriter(view, sink));
  const [starts, ends] = [shared(Int32Array, rowCount), shared(Int32Array, rowCount)];
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let row = 0; row < rowCount; row++) {
    starts[row] = size + sink.length;
    for (let column = 0; column < writers.length; column++) {
      sink.reserve(NUMBER_BYTES);
      writers[column](row);
      sink.byte(column + 1 < writers.length ? Ascii.comma : Ascii.lineFeed);
    }
    ends[row] = size + sink.length - 1;
    if (sink.length < PART_BYTES) continue;
    if ((size += sink.length) > LIMITS.fileBytes) {
      throw new InputError(
        `${name}: as CSV it passes the limit of ${megabytes(LIMITS.fileBytes)}. Write it as Parquet.`,
      );
    }
    parts.push(sink.take().slice());
  }
  return {
    name,
    bytes: joinBytes([...parts, sink.take()]),
    separator: ',',
    starts,
    ends,
    width: views.length,
    times: null,
  };
}

function cellWriter(view: ColumnView, sink: ByteSink): (row: number) => void {
  const { values } = view.stored;
  const writeText = (row: number) => {
    const text = csvCell(view.text(row), ',');
    sink.reserve(3 * text.length);
    sink.text(text);
  };
  if (view.kind === 'time' && !view.hasNanoseconds()) {
    const times = view.numbers();
    const writer = new IsoWriter(sink, isoStyleOf(times, view.utc));
    return (row) => writer.write(times, row);
  }
  if (view.kind !== 'number' || Array.isArray(values) || values instanceof Float32Array) return writeText;
  const numbers = view.numbers();
  return (row) => {
    // Where twelve digits hold the number, they are much quicker to write than its shortest text.
    const scale = Math.abs(numbers[row]) < 999_999 ? 1e6 : 1;
    const short = Math.abs(numbers[row]) < 1e10 && Math.round(numbers[row] * scale) / scale === numbers[row];
    if (short) sink.decimal(numbers, row, Ascii.point);
    else writeText(row);
  };
}
