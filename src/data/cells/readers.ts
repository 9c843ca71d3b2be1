import type { Column } from '../table';
import { CalendarReader } from './calendar-reader';
import type { CellFormat, CellReader } from './cell-reader';
import { ClockReader } from './clock-reader';
import { EpochReader } from './epoch-reader';
import { NumberReader } from './number-reader';
import { TextReader } from './text-reader';

export function readerFor(format: CellFormat, values: Float64Array): CellReader {
  switch (format.kind) {
    case 'number':
      return new NumberReader(values, format.mark);
    case 'calendar':
      return new CalendarReader(values, format.order, format.firstYear);
    case 'epoch':
      return new EpochReader(values, format.unit);
    case 'clock':
      return new ClockReader(values, format.digits);
    case 'text':
      return new TextReader(values, format.most);
  }
}

/** Reads cells that are already strings. */
export function readTexts(
  cells: readonly string[],
  format: CellFormat,
  values: Float64Array = new Float64Array(cells.length),
): Column {
  const reader = readerFor(format, values);
  const bytes = new TextEncoder().encode(cells.join(''));
  let from = 0;
  cells.forEach((cell, row) => reader.read(bytes, from, (from += Buffer.byteLength(cell)), row));
  return { ...reader.takeTally(), values };
}
