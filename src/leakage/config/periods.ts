import type { Finding, Fix } from '../finding';
import { judgeGap } from '../rules/gap-below-horizon';
import { wordsOf } from '../words';
import { barsBetween, type Calendar, dayToEndOn, spanOfDate } from './calendar';
import { type ConfigFile, findingsOn, type Horizon, replacing } from './config-file';
import { type ConfigNode, valueOf } from './config-node';

const PARTS = {
  training: /^train(ing)?$/,
  validation: /^(val|valid|validation|dev)$/,
  test: /^(test(ing)?|holdout|oos)$/,
};
type Part = keyof typeof PARTS;

const EDGES = { start: /^(start|begin|from)$/, end: /^(end|to|until|stop|cutoff)$/ };
const FILLER = /^(date|dates|time|period|range|window|set|data|segment)$/;

interface Period {
  start?: ConfigNode;
  end?: ConfigNode;
  /** The entry that holds the end. */
  entry?: ConfigNode;
}

export type Periods = Partial<Record<Part, Period>>;

/** The periods in a section: `train: [a, b]`, `train: {start: a, end: b}` or `train_end: b`. */
export function periodsIn(section: ConfigNode): Periods {
  const periods: Periods = {};
  function read(node: ConfigNode, words: string[]): void {
    const part = keyMatching(PARTS, words);
    const edge = keyMatching(EDGES, words);
    if (!part || words.filter((word) => !FILLER.test(word)).length > (edge ? 2 : 1)) return;
    if (node.kind === 'map') {
      for (const [key, child] of node.entries) read(child, [...words, ...wordsOf(key).split(' ')]);
    } else if (node.kind === 'list' && node.items.length === 2) {
      periods[part] = { start: node.items[0], end: node.items[1], entry: node };
    } else if (edge) {
      periods[part] = { ...periods[part], [edge]: node, ...(edge === 'end' && { entry: node }) };
    }
  }
  if (section.kind === 'map') for (const [key, node] of section.entries) read(node, wordsOf(key).split(' '));
  return periods;
}

function keyMatching<Key extends string>(patterns: Record<Key, RegExp>, words: string[]): Key | undefined {
  return (Object.keys(patterns) as Key[]).find((key) => words.some((word) => patterns[key].test(word)));
}

/** Judges the days between each period and the next. */
export function checkPeriods(config: ConfigFile, periods: Periods, horizon: Horizon, calendar: Calendar): Finding[] {
  const parts = (Object.keys(PARTS) as Part[]).filter((part) => periods[part]);
  return parts.slice(1).flatMap((later, index) => {
    const earlier = parts[index];
    const { start, end, entry } = periods[earlier] ?? {};
    const nextStart = periods[later]?.start;
    const [from, to, next] = [start, end, nextStart ?? periods[later]?.end].map((node) => spanOfDate(valueOf(node)));
    // A period that does not start later is the same one under another name, or lies before.
    if (!end || !entry || !to || !next || (from && next.first <= from.first)) return [];

    // Given only its end, a period starts where the one before it stops, so no date can open a gap.
    const gap = nextStart ? barsBetween(to.last, next.first, calendar, horizon.bars) : 0;
    const verdict = judgeGap({ horizon: horizon.bars, gap, parts: [earlier, later] });
    const day = verdict && nextStart && dayToEndOn(next.first, horizon.bars, calendar, from?.first ?? 0);
    return findingsOn(entry, verdict, horizon.source, day ? [endingOn(config, end, earlier, day)] : []);
  });
}

/** Keeps the date's separator and its time of day. */
function endingOn(config: ConfigFile, end: ConfigNode, part: Part, day: number): Fix {
  const [, separator, time] = /^\d{4}(\D?)[\d\-/.]*(.*)$/.exec(String(valueOf(end))) ?? [];
  const date = new Date(day).toISOString().slice(0, 10).replaceAll('-', separator);
  return { title: `End the ${part} period on ${date}`, edits: replacing(config, end, date + time) };
}
