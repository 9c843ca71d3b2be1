import type { Finding } from '../../finding';
import { judgeShuffle } from '../../rules/shuffled-split';
import { judgeFolds } from '../../rules/unpurged-folds';
import { type ConfigFile, findingsOn, replacing } from '../config-file';
import { valueOf } from '../config-node';
import { checkPeriods, periodsIn } from '../periods';
import { wordsOf } from '../words';
import { type Bars, barsOf, inBars } from './bars';
import { checkGaps, isGap, isPurgeOrEmbargo } from './gaps';
import { horizonFor, horizonsIn, SPLITTING, type WrittenHorizon } from './horizons';
import { type Setting, settingsOf } from './settings';

const MARKET =
  /ticker|symbol|ohlc|stock|crypto|trading|instrument|forex|equit|sharpe|yfinance|(forward|fwd|future|log).?ret/i;
/** Sequence models cut their windows within each period, so their horizon crosses no boundary. */
const SEQUENCES = /seq(uence)?.?len|(encoder|context|input).?(chunk.?)?len|pred.?len|time.?steps|lstm|prophet|arima/i;
const METHOD = /^((cv|split|validation) )?(method|type|strategy|scheme|mode|name|kind|class|splitter)$|^(cv|split)$/;
/** Past this many horizons or splits, a file is a table of results. */
const MAX_EXPERIMENTS = 500;

/** Any other config. It is judged only where its own words make both the horizon and the split evident. */
export function checkPlain(config: ConfigFile): Finding[] {
  const settings = settingsOf(config.root);
  const { stated, text } = config;
  const horizons: WrittenHorizon[] = stated
    ? [{ count: stated.bars, source: stated.source, ofLabels: true, path: [] }]
    : horizonsIn(settings);
  if (horizons.length === 0 || horizons.length > MAX_EXPERIMENTS) return [];

  const bars = barsOf(text, settings);
  const gaps = settings.filter(isGap);
  const aboutLabels = MARKET.test(text) && !SEQUENCES.test(text);
  // In a split's own section, a bare "horizon" is the length of the test period.
  const evident = horizons.filter(
    ({ ofLabels, path }) => ofLabels || (aboutLabels && !SPLITTING.test(path.slice(0, -1).map(wordsOf).join(' '))),
  );

  if (gaps.length > 0) {
    return sectionsOf(gaps, text).flatMap((section) => {
      const horizon = horizonFor(section[0].path, section.some(isPurgeOrEmbargo) ? horizons : evident);
      return horizon ? checkGaps(config, section, horizon, bars) : [];
    });
  }
  // The code may well purge in a way that the config only alludes to.
  if (/purg|embargo/i.test(text)) return [];
  const root: Setting = { node: config.root, path: [], name: '', context: '', section: '' };
  const inList = settings.flatMap((list) =>
    list.node.kind === 'list'
      ? list.node.items.map((node, index) => ({ ...root, node, path: [...list.path, index] }))
      : [],
  );
  return [root, ...settings, ...inList].flatMap((setting) => checkUngapped(config, setting, evident, bars));
}

/** The gap settings that act together. An embargo alone is the whole gap only where nothing speaks of purging. */
function sectionsOf(gaps: Setting[], text: string): Setting[][] {
  const sections = new Map<string, Setting[]>();
  for (const gap of gaps) sections.set(gap.section, [...(sections.get(gap.section) ?? []), gap]);
  const purges = /purg|cpcv/i.test(text);
  return [...sections.values()]
    .filter((section) => !purges || section.some(({ name }) => !name.includes('embargo')))
    .slice(0, MAX_EXPERIMENTS);
}

function checkUngapped(config: ConfigFile, setting: Setting, horizons: WrittenHorizon[], bars: Bars): Finding[] {
  const { node, name, context, path } = setting;
  const periods = periodsIn(node);
  const inSplit = SPLITTING.test(`${context} ${name}`) && !/loader/.test(context);
  if (!inSplit && !periods.training) return [];
  const written = horizonFor(path, horizons);
  const ahead = Math.ceil((written && inBars(written, bars, 'at least')) ?? 0);
  if (!written || !ahead) return [];

  const value = valueOf(node);
  const method = METHOD.test(name) && typeof value === 'string' ? wordsOf(value) : '';
  if (name === 'shuffle' && value === true) {
    const fix = { title: `Set ${path[path.length - 1]} to false`, edits: replacing(config, node, 'false') };
    return findingsOn(node, judgeShuffle(ahead), written.source, [fix]);
  }
  if (/^(random|(stratified )?shuffle(d| split)?)$/.test(method))
    return findingsOn(node, judgeShuffle(ahead), written.source, []);
  if (/^(repeated )?(stratified ?)?k ?fold$/.test(method))
    return findingsOn(node, judgeFolds(ahead), written.source, []);
  const calendar = bars.length && { bar: bars.length, continuous: bars.continuous };
  return calendar ? checkPeriods(config, periods, { bars: ahead, source: written.source }, calendar) : [];
}
