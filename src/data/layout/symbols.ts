import { shared } from '../../core/crew';
import { InputError } from '../../core/input-error';
import { counted, quote } from '../../core/wording';
import type { Symbols } from '../bars/arrange';
import { LIMITS } from '../limits';
import type { Column, Table } from '../table';
import type { ColumnInfo } from './columns';

export const SYMBOL_FORMAT = { kind: 'text', most: LIMITS.symbols } as const;
const MOST_TRIED = 4;

export interface SymbolColumn extends Symbols {
  /** Spellings that were taken for another, and for which. */
  merged: [spelling: string, name: string][];
}

export function symbolsOf(
  table: Table,
  info: ColumnInfo,
  { values, texts }: Column,
  time: Float64Array | null,
): SymbolColumn {
  if (texts.length > LIMITS.symbols) {
    const limit = counted(LIMITS.symbols, 'symbol');
    throw new InputError(
      `${table.name}: column ${quote(info.name)} has more than the limit of ${limit}. Check --symbol-column.`,
      'symbolColumn',
    );
  }
  // An empty cell has the last code.
  const spellings = [...texts.map((text) => text.replaceAll('\0', '').trim()), ''];
  const codes = shared(Int32Array, values.length);
  const counts = new Int32Array(spellings.length);
  for (let row = 0; row < codes.length; row++) counts[(codes[row] = values[row] >= 0 ? values[row] : texts.length)]++;

  const nameOf = time ? mergeSpellings(spellings, counts, codes, time) : spellings;
  const names = [...new Set(nameOf.filter((_, code) => counts[code] > 0))].sort();
  const codeOfName = new Map(names.map((name, code) => [name, code]));
  const sorted = Int32Array.from(nameOf, (name) => codeOfName.get(name) ?? 0);
  for (let row = 0; row < codes.length; row++) codes[row] = sorted[codes[row]];
  const merged = spellings.flatMap((spelling, code): SymbolColumn['merged'] =>
    spelling !== '' && spelling !== nameOf[code] ? [[spelling, nameOf[code]]] : [],
  );
  return { codes, names, merged };
}

/** "aapl" and "AAPL." are AAPL, if no time has two of them. So is an empty cell, where there is no other symbol. */
function mergeSpellings(spellings: string[], counts: Int32Array, codes: Int32Array, time: Float64Array): string[] {
  const keys = spellings.map((spelling) => spelling.normalize('NFKC').toUpperCase().replace(/\.$/, ''));
  if (new Set(keys).size === 2) keys.fill('');
  const groups = new Map<string, number[]>();
  keys.forEach((key, code) => counts[code] > 0 && groups.set(key, [...(groups.get(key) ?? []), code]));

  const alike = [...groups.values()]
    .filter((members) => members.length > 1)
    .map((members) => ({ members, codeAtTime: new Map<number, number>(), clash: false }));
  const groupOfCode = new Map(alike.flatMap(({ members }, at) => members.map((code) => [code, alike[at]] as const)));
  for (let row = 0; alike.length > 0 && row < codes.length; row++) {
    const group = groupOfCode.get(codes[row]);
    if (!group || Number.isNaN(time[row])) continue;
    group.clash ||= (group.codeAtTime.get(time[row]) ?? codes[row]) !== codes[row];
    group.codeAtTime.set(time[row], codes[row]);
  }

  const names = [...spellings];
  for (const { members } of alike.filter(({ clash }) => !clash)) {
    const [usual] = members.filter((code) => spellings[code] !== '').sort((a, b) => counts[b] - counts[a]);
    for (const code of members) names[code] = spellings[usual] ?? '';
  }
  return names;
}

/**
 * Where no name gives the symbols away: a column of few values, within each of which time runs one way and never
 * repeats, in a file where many times do.
 */
export function findSymbolsByTimes(
  table: Table,
  free: ColumnInfo[],
  time: Float64Array,
): { info: ColumnInfo; column: Column } | undefined {
  const isName = ({ kind, name }: ColumnInfo) => kind === 'text' || /(id|key|code|no)$/i.test(name);
  const candidates = free.filter(isName).slice(0, MOST_TRIED);
  if (candidates.length === 0 || runsOneWay(time, null, 1)) return undefined;
  for (const info of candidates) {
    const column = table.readNow({ column: info.index, format: SYMBOL_FORMAT });
    const count = column.texts.length;
    if (count < 2 || count > LIMITS.symbols || 5 * count > time.length || !runsOneWay(time, column.values, count))
      continue;
    const distinct = time.toSorted().filter((each, at, sorted) => each !== sorted[at - 1]).length;
    return distinct <= 0.7 * time.length ? { info, column } : undefined;
  }
  return undefined;
}

function runsOneWay(time: Float64Array, codes: Float64Array | null, count: number): boolean {
  const last = new Float64Array(count).fill(NaN);
  let way = 0;
  for (let row = 0; row < time.length; row++) {
    const code = codes ? codes[row] : 0;
    if (Number.isNaN(code + time[row])) continue;
    const step = Math.sign(time[row] - last[code]);
    if (step === 0 || step === -way) return false;
    way ||= step || 0;
    last[code] = time[row];
  }
  return true;
}
