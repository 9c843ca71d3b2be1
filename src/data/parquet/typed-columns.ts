import type { Crew } from '../../core/crew';
import { type CellFormat, isBlank, Trait } from '../cells/cell-reader';
import { readTexts } from '../cells/readers';
import type { PriceFile } from '../price-file';
import type { Column } from '../table';
import { numberColumn, type StoredColumn, textColumn, timeColumn, timestampSchema } from './stored-column';

const TEXT: CellFormat = { kind: 'text' };

/** The columns of a CSV with a type each. One that a type would lose some cell of stays text. */
export async function typedColumns({ rows, spelling }: PriceFile, crew: Crew): Promise<StoredColumn[]> {
  const { table, infos, roles, keptColumns, timeFormat } = rows;
  const prices = [roles.open, roles.high, roles.low, roles.close, roles.adjustedClose];
  const requests = keptColumns.map((column) => {
    const info = infos.at(column);
    let format: CellFormat = { kind: 'number', mark: spelling.decimalMark };
    if (!info || info === roles.symbol || info === roles.timeOfDay) format = TEXT;
    else if (info === roles.time) format = timeFormat ?? TEXT;
    else if (info.kind === 'date' && timeFormat?.kind === 'calendar') {
      format = readTexts(info.sample, timeFormat).unreadable.count === 0 ? timeFormat : TEXT;
    } else if (info.kind !== 'number' && info.kind !== 'blank') format = TEXT;
    return { column, format, misfitsToo: true };
  });

  const read = await table.read(requests, crew);
  return requests.map((request, at) => {
    const { values, traits, unreadable } = read[at];
    const cells = () => textsOf(table.readNow({ ...request, format: TEXT }));
    const { format } = request;
    if (format.kind === 'text') return wordColumn(textsOf(read[at]));
    if (unreadable.count > 0) return textColumn(cells());
    if (format.kind !== 'number') {
      const utc = (traits & Trait.zone) !== 0;
      const fine = traits & Trait.excessDigits && (format.kind !== 'epoch' || format.unit === 'ns');
      return fine ? nanosecondColumn(values, cells(), utc) : timeColumn(values, utc);
    }
    if (prices.includes(infos[request.column])) return numberColumn(values, 'DOUBLE');
    if (traits & (Trait.affix | Trait.leadingZero)) return textColumn(cells());
    if (traits & Trait.excessDigits) return longColumn(cells());
    return numberColumn(values, traits & Trait.decimals || !(traits & Trait.value) ? 'DOUBLE' : 'INT64');
  });
}

function textsOf({ values, texts }: Column): (string | null)[] {
  return Array.from(values, (code) => texts[code] ?? null);
}

function wordColumn(cells: (string | null)[]): StoredColumn {
  if (!cells.some(Boolean) || !cells.every((cell) => cell === null || /^(true|false)$/i.test(cell)))
    return textColumn(cells);
  return {
    schema: [{ name: '', type: 'BOOLEAN' }],
    values: cells.map((cell) => cell && /^t/i.test(cell)),
    present: null,
  };
}

/** Whole numbers with more digits than a double holds. */
function longColumn(cells: (string | null)[]): StoredColumn {
  const fits = (cell: string) => /^\s*-?\d+\s*$/.test(cell) && BigInt.asIntN(64, BigInt(cell)) === BigInt(cell);
  if (!cells.every((cell) => cell === null || fits(cell))) return textColumn(cells);
  const values = BigInt64Array.from(cells, (cell) => BigInt(cell ?? 0));
  return {
    schema: [{ name: '', type: 'INT64' }],
    values,
    present: Uint8Array.from(cells, (cell) => (cell === null ? 0 : 1)),
  };
}

/** A double holds a time to the microsecond, so the last digits come from the text. */
function nanosecondColumn(times: Float64Array, cells: (string | null)[], utc: boolean): StoredColumn {
  const values = BigInt64Array.from(cells, (cell, row) => {
    if (cell === null || isBlank(cell)) return 0n;
    if (/^\s*\d{16,}\s*$/.test(cell)) return BigInt(cell);
    const fraction = Number(/:\d\d[.,](\d{1,9})/.exec(cell)?.[1].padEnd(9, '0') ?? 0);
    return BigInt(Math.round(times[row] / 1000 - fraction / 1e9)) * 1_000_000_000n + BigInt(fraction);
  });
  return { ...timeColumn(times, utc), schema: timestampSchema('NANOS', utc), values };
}
