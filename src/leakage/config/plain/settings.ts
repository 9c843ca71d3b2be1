import { durationOf } from '../calendar';
import { type ConfigNode, descendants, entryAt, type Located, valueOf } from '../config-node';
import { wordsOf } from '../words';

/** An entry of a config whose schema we do not know, so that only its words tell what it means. */
export interface Setting extends Located {
  /** The words of its key, without the unit: "purge" for `purge_days`, and for `days` within `purge`. */
  name: string;
  /** In milliseconds, if the key names a unit of time. */
  unit?: number;
  /** The words of the keys above it. */
  context: string;
  /** The same for the settings of one section. */
  section: string;
}

/** A count of bars, or of a unit of time. */
export interface Amount {
  count: number;
  unit?: number;
}

const TIME_WORD = /\b(seconds|secs?|minutes|mins|min$|hours?|days?|sessions|weeks?|months?)\b/;
const MEASURE_WORDS =
  /\b(bars?|candles|rows|samples|steps|periods?|size|length|len|window|value|n|num|in|trading|calendar|business|td)\b/g;

/** Leaves out sections that are switched off. */
export function settingsOf(root: ConfigNode): Setting[] {
  return descendants(root, (node) => valueOf(entryAt(node, 'enabled')) === false).flatMap(({ node, path }) => {
    if (typeof path.at(-1) !== 'string') return [];
    const ownKeys = nameOf(wordsOf(path[path.length - 1])) === '' ? 2 : 1;
    const above = path.slice(0, -ownKeys);
    const words = path.slice(-ownKeys).map(wordsOf).join(' ');
    const unit = durationOf(TIME_WORD.exec(words)?.[0]);
    return [
      { node, path, name: nameOf(words), unit, context: above.map(wordsOf).join(' '), section: above.join('\n') },
    ];
  });
}

function nameOf(words: string): string {
  return words.replace(TIME_WORD, '').replace(MEASURE_WORDS, '').replace(/ +/g, ' ').trim();
}

/** Undefined for all but a whole number, alone or with a unit as in "5d". */
export function amountOf(node: ConfigNode, unit: number | undefined): Amount | undefined {
  const [, digits, suffix] = /^(\d{1,7}) ?([a-z]*)$/i.exec(String(valueOf(node))) ?? [];
  if (!digits) return undefined;
  if (/^(bars?|candles?|)$/i.test(suffix)) return { count: Number(digits), unit: suffix ? undefined : unit };
  const written = durationOf(suffix);
  return written ? { count: Number(digits), unit: written } : undefined;
}
