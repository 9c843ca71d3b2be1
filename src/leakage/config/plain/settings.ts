import { durationOf } from '../../market-time';
import { wordsOf } from '../../words';
import { type ConfigNode, descendants, entryAt, type Located, valueOf } from '../config-node';

/** An entry of a config whose schema we do not know, so that only its words tell what it means. */
export interface Setting extends Located {
  /** The words of its key, without the unit: "purge" for `purge_days`, and for `days` within `purge`. */
  name: string;
  /** In milliseconds, if the key names a unit of time. */
  unit?: number;
  /** The words of the keys above it. */
  context: string;
  /** Whether it is about how to split the data. */
  inSplit: boolean;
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

const SPLITTING = /\b(cv|cpcv|tscv|valid|validation|split(s|ter|ting)?|k?folds?|walk ?forward|wfo?|holdout)\b/;
const SPLIT_SIZE = /^((n|num|cv) (splits|folds)|test (size|ratio))$/;

export function isSwitchedOff(section: ConfigNode): boolean {
  return valueOf(entryAt(section, 'enabled')) === false;
}

export function settingsOf(root: ConfigNode): Setting[] {
  const entries = descendants(root, isSwitchedOff).filter(({ path }) => typeof path.at(-1) === 'string');
  const sectionsWith = (key: RegExp) =>
    new Set(
      entries
        .filter(({ path }) => key.test(wordsOf(path[path.length - 1])))
        .map(({ path }) => path.slice(0, -1).join('\n')),
    );
  // Beside a batch size, `shuffle` is about batches.
  const [sized, batched] = [sectionsWith(SPLIT_SIZE), sectionsWith(/batch/)];

  return entries.map(({ node, path }) => {
    const ownKeys = nameOf(wordsOf(path[path.length - 1])) === '' ? 2 : 1;
    const words = path.slice(-ownKeys).map(wordsOf).join(' ');
    const above = path.slice(0, -ownKeys);
    const [context, section] = [above.map(wordsOf).join(' '), above.join('\n')];
    const named = SPLITTING.test(`${context} ${words}`) || /train (test|val)/.test(words);
    const inSplit =
      (named || sized.has(section)) && !context.includes('loader') && !(words === 'shuffle' && batched.has(section));
    return { node, path, name: nameOf(words), unit: durationOf(TIME_WORD.exec(words)?.[0]), context, inSplit, section };
  });
}

/** In a split's own section, a bare "horizon" is the length of the test period. */
export function isInSplitSection({ context }: Setting): boolean {
  return SPLITTING.test(context);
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
