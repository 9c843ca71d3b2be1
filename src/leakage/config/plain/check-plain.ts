import type { Finding } from '../../finding';
import type { ConfigFile, Horizon } from '../config-file';
import { descendants, type Located } from '../config-node';
import { checkPeriods, periodsIn } from '../periods';
import { barsOf, inBars } from './bars';
import { checkGaps, isPurgeOrEmbargo, sectionsOfGaps } from './gaps';
import { horizonFor, horizonsIn, type WrittenHorizon } from './horizons';
import { checkMethod } from './methods';
import { isSwitchedOff, settingsOf } from './settings';

/** Labels that are thinned out need not overlap, whatever the gap. */
const THINNED = /non.?overlap|(drop|remove|no).?overlap|sample.?every/i;
/** The code may well leave a gap that the config only alludes to. */
const ALLUSION = /purg|embargo/i;
/** Past this many horizons, a file is a table of results. */
const MAX_HORIZONS = 500;

/** Any other config. It is judged only where its own words make both the horizon and the split evident. */
export function checkPlain(config: ConfigFile): Finding[] {
  const { root, stated, text } = config;
  const settings = settingsOf(root);
  const horizons: WrittenHorizon[] = stated
    ? [{ count: stated.bars, source: stated.source, ofLabels: true, evident: true, path: [] }]
    : horizonsIn(settings, text);
  if (horizons.length === 0 || horizons.length > MAX_HORIZONS || THINNED.test(text)) return [];
  const evident = horizons.filter((horizon) => horizon.evident);
  const bars = barsOf(text, settings);

  if (ALLUSION.test(text) || settings.some(({ name, inSplit }) => /\bgap\b/.test(name) && inSplit)) {
    return sectionsOfGaps(settings, text).flatMap((gaps) => {
      // Only labels are purged, so a purge vouches for a horizon.
      const horizon = horizonFor(gaps[0].path, gaps.some(isPurgeOrEmbargo) ? horizons : evident);
      return horizon ? checkGaps(config, gaps, horizon, bars) : [];
    });
  }

  function judge({ path }: Located, check: (horizon: Horizon) => Finding[]): Finding[] {
    const written = horizonFor(path, evident);
    const ahead = written && inBars(written, bars, 'at least');
    return ahead ? check({ bars: Math.ceil(ahead), source: written.source }) : [];
  }
  const byMethod = settings
    .filter(({ inSplit }) => inSplit)
    .flatMap((setting) => judge(setting, (horizon) => checkMethod(config, setting, horizon)));
  const calendar = bars.length && { bar: bars.length, continuous: bars.continuous };
  const byDates = descendants(root, isSwitchedOff).flatMap((section) => {
    const periods = periodsIn(section.node);
    return calendar && periods.training
      ? judge(section, (horizon) => checkPeriods(config, periods, horizon, calendar))
      : [];
  });
  return [...byMethod, ...byDates];
}
