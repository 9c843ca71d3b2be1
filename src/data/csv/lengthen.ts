import { InputError } from '../../core/input-error';
import { Ascii } from '../cells/ascii';
import { LIMITS, megabytes } from '../limits';
import { joinBytes } from '../load-bytes';
import { ByteSink, csvCell } from '../output/byte-sink';
import type { CsvRows, WidePlan } from '../table';
import { CsvRecord, faultAt } from './record';

const PART_BYTES = 2 ** 22;

/** The text of a wide table's rows, with a row for each symbol. */
export function lengthenRows(rows: CsvRows, width: number, plan: WidePlan): Uint8Array {
  const record = new CsvRecord(rows);
  const separator = rows.separator.charCodeAt(0);
  const names = plan.symbols.map(({ name }) => new TextEncoder().encode(csvCell(name, rows.separator)));
  const sink = new ByteSink();
  const parts: Uint8Array[] = [];
  let size = 0;
  for (const start of rows.starts) {
    record.split(start);
    if (!record.isEmptyFrom(width)) throw faultAt(rows, start, 'the row has more cells than the header has names.');
    plan.symbols.forEach(({ columns }, symbol) => {
      sink.reserve(2 * (record.end - start) + names[symbol].length + 3 * plan.names.length);
      for (const column of plan.common) {
        sink.cell(record, column, rows.separator);
        sink.byte(separator);
      }
      sink.copy(names[symbol], 0, names[symbol].length);
      for (const column of columns) {
        sink.byte(separator);
        if (column >= 0) sink.cell(record, column, rows.separator);
      }
      sink.byte(Ascii.lineFeed);
    });
    if (sink.length < PART_BYTES) continue;
    if ((size += sink.length) > LIMITS.unpackedBytes) {
      throw new InputError(
        `${rows.name}: with a row for each symbol it passes the limit of ${megabytes(LIMITS.unpackedBytes)}.`,
      );
    }
    parts.push(sink.take().slice());
  }
  return joinBytes([...parts, sink.take()]);
}
