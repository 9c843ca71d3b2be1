import { counted, list, quote } from '../../core/wording';
import type { Layout } from '../layout/find-layout';
import type { Note, Role } from '../price-file';
import type { RoleValues } from '../read-roles';
import type { Reading } from '../reading-options';

/** A note for each message that is there. */
export function informationIn(messages: (string | false | undefined)[]): Note[] {
  return messages.flatMap((message) => (message ? [{ severity: 'information', message }] : []));
}

/** What was inferred about the columns, beyond what their names say. */
export function findingsInLayout(
  { table, infos, symbolsPerRow }: Layout,
  { roles, symbols }: RoleValues,
  given: Reading,
): Note[] {
  const { time, close, symbol } = roles;
  const isGuess = (role: Role) =>
    given[`${role}Column`] === undefined &&
    !symbolsPerRow &&
    roles[role] !== undefined &&
    !roles[role]?.meanings.some((meaning) => meaning.role === role);
  const oneSide = given.closeColumn === undefined && /bid|ask|mid|offer/i.test(close?.name ?? '');
  const ownLabel = infos.find(
    ({ name, index }) => /^label(_[a-z_]+)?\.1$/.test(name) && table.header[0]?.[index] !== name,
  );
  const byValues = (['open', 'high', 'low'] as const)
    .filter(isGuess)
    .map((role) => `${quote(roles[role]?.name ?? '')} as the ${role}`);
  const merged = list(symbols?.merged.map(([spelling, name]) => `${quote(spelling)} for ${quote(name)}`) ?? []);
  return informationIn([
    symbolsPerRow !== undefined &&
      `The file has columns for each of ${counted(symbolsPerRow, 'symbol')}. It is read, and written, with a row for each symbol and time.`,
    !time && 'There is no column of times, so the rows are taken in file order, as oldest first.',
    close &&
      (isGuess('close') || oneSide) &&
      `Column ${quote(close.name)} is taken as the close; --close-column names another.`,
    byValues.length > 0 && `Took ${list(byValues)}, by the values.`,
    symbol &&
      isGuess('symbol') &&
      `Column ${quote(symbol.name)} is taken as the symbol, as times repeat between its values.`,
    merged && `Took the symbol ${merged}.`,
    symbols?.names[0] === '' && symbols.names.length > 1 && 'Rows without a symbol are kept apart from all others.',
    ownLabel && `The file's own column ${quote(ownLabel.name.slice(0, -2))} is written as ${quote(ownLabel.name)}.`,
  ]);
}
