import type { Finding, Verdict } from '../../finding';
import { DAY } from '../../market-time';
import { judgeGap } from '../../rules/gap-below-horizon';
import { type ConfigFile, findingsOn, replacing } from '../config-file';
import { valueOf } from '../config-node';
import { type Bars, inBars } from './bars';
import type { WrittenHorizon } from './horizons';
import { type Amount, amountOf, type Setting } from './settings';

const PURGE = /^((cv|split|label) )?(purge|purged|purging)( gap)?$|^gap purge$/;
const EMBARGO = /^((cv|split|label) )?embargo( gap)?$/;
const GAP = /^((cv|tscv|split|fold|val|validation|train (test|val)) )?gap$/;

/** The gap settings that act together. An embargo alone is the whole gap only where nothing speaks of purging. */
export function sectionsOfGaps(settings: Setting[], text: string): Setting[][] {
  const sections = new Map<string, Setting[]>();
  for (const gap of settings.filter(isGap)) sections.set(gap.section, [...(sections.get(gap.section) ?? []), gap]);
  const purges = /purg|cpcv/i.test(text);
  return [...sections.values()].filter((gaps) => !purges || gaps.some(({ name }) => !EMBARGO.test(name)));
}

function isGap(setting: Setting): boolean {
  return setting.node.kind !== 'map' && (isPurgeOrEmbargo(setting) || (setting.inSplit && GAP.test(setting.name)));
}

export function isPurgeOrEmbargo({ name }: Setting): boolean {
  return PURGE.test(name) || EMBARGO.test(name);
}

/** Judges the gap settings of one section. They are added up, since most splitters leave out both purge and embargo. */
export function checkGaps(config: ConfigFile, gaps: Setting[], horizon: WrittenHorizon, bars: Bars): Finding[] {
  // `purge: false` adds nothing. `purge: true`, a fraction or a reference is a gap of unknown size.
  const sized = gaps.filter(({ node }) => valueOf(node) !== false);
  const amounts = sized.flatMap(({ node, unit }) => amountOf(node, unit) ?? []);
  if (sized.length === 0 || amounts.length < sized.length) return [];

  const index = Math.max(
    0,
    sized.findIndex(({ name }) => !EMBARGO.test(name)),
  );
  const [{ node, path }, own] = [sized[index], amounts[index]];
  const shortfall = shortfallOf(horizon, amounts, own, bars);
  if (!shortfall) return [];
  const value = String(valueOf(node)).replace(/\d+/, String(shortfall.needed));
  const fix = { title: `Set ${path[path.length - 1]} to ${value}`, edits: replacing(config, node, value) };
  return findingsOn(node, shortfall.verdict, horizon.source, [fix]);
}

/** The verdict, and the count that `own` needs to cover the horizon by itself. */
function shortfallOf(horizon: Amount, gaps: Amount[], own: Amount, bars: Bars) {
  const times = [horizon, ...gaps].flatMap(({ count, unit }) => (unit ? [count * unit] : []));
  const allTimes = times.length > gaps.length;
  if (allTimes && sum(times.slice(1)) >= times[0]) return undefined;

  const [ahead, perUnit] = [inBars(horizon, bars, 'at least'), inBars({ ...own, count: 1 }, bars, 'at most')];
  const gap = sum(gaps.map((each) => (each.count === 0 ? 0 : (inBars(each, bars, 'at most') ?? NaN))));
  if (ahead && perUnit && !Number.isNaN(gap) && (!allTimes || bars.length === DAY || bars.continuous)) {
    return {
      verdict: judgeGap({ horizon: Math.ceil(ahead), gap: Math.floor(gap) }),
      needed: Math.ceil(ahead / perUnit),
    };
  }
  if (!allTimes || !own.unit) return undefined;
  const message = `Labels look ${spelled(times[0])} ahead but the gap is ${spelled(sum(times.slice(1)))}: the last training labels overlap the test period.`;
  const verdict: Verdict = { rule: 'gap-below-horizon', severity: 'warning', message, horizon: null, gap: null };
  return { verdict, needed: Math.ceil(times[0] / own.unit) };
}

function spelled(milliseconds: number): string {
  const units = { day: DAY, hour: 3_600_000, minute: 60_000 };
  const [unit, length] = Object.entries(units).find(([, each]) => milliseconds % each === 0) ?? ['second', 1000];
  return (milliseconds / length).toLocaleString('en-US', { style: 'unit', unit, unitDisplay: 'long' });
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
