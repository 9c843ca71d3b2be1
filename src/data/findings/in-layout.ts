import { counted } from '../../core/wording';
import type { Layout } from '../layout/find-layout';
import type { Note } from '../price-file';
import type { Reading } from '../reading-options';
import { quote } from '../wording';

/** What was inferred about the columns, beyond what their names say. */
export function findingsInLayout({ table, infos, roles, symbolsPerRow }: Layout, given: Reading): Note[] {
  const { time, close } = roles;
  const side = close?.meanings.find(({ role }) => role === 'close');
  const guessed = given.closeColumn === undefined && close && (!side || /bid|ask|mid|offer/i.test(close.name));
  const ownLabel = infos.find(
    ({ name, index }) => /^label(_[a-z_]+)?\.1$/.test(name) && table.header[0]?.[index] !== name,
  );
  return [
    symbolsPerRow &&
      `The file has columns for each of ${counted(symbolsPerRow, 'symbol')}. It is read, and written, with a row for each symbol and time.`,
    !time && 'There is no column of times, so the rows are taken in file order, as oldest first.',
    guessed && `Column ${quote(close.name)} is taken as the close; --close-column names another.`,
    ownLabel && `The file's own column ${quote(ownLabel.name.slice(0, -2))} is written as ${quote(ownLabel.name)}.`,
  ].flatMap((message) => (message ? [{ severity: 'information', message }] : []));
}
