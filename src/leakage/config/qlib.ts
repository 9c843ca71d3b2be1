import { counted } from '../../core/wording';
import type { Finding } from '../finding';
import { DAY, durationOf, tradesRoundTheClock } from '../market-time';
import type { Calendar } from './calendar';
import type { ConfigFile, Horizon } from './config-file';
import { type ConfigNode, descendants, entryAt, type Located, valueOf } from './config-node';
import { checkPeriods, periodsIn } from './periods';
import { reachOfExpression } from './qlib-expression';

/** Their label is `Ref($close, -2) / Ref($close, -1) - 1` unless the config gives another. */
const STOCK_HANDLER = /^(qlib\.[\w.]+\.)?alpha(158|360)(vwap)?$/i;
const STOCK_HORIZON = 2;

/** A qlib dataset puts no gap between its `segments`. */
export function checkQlib(config: ConfigFile): Finding[] | undefined {
  const datasets = descendants(config.root).flatMap(({ node }) => {
    const [handler, segments] = [entryAt(node, 'handler'), entryAt(node, 'segments')];
    return handler?.kind === 'map' && segments ? [{ handler, segments }] : [];
  });
  if (datasets.length === 0) return undefined;
  return datasets.flatMap(({ handler, segments }) => {
    const settings = descendants(handler);
    const horizon = config.stated ?? labelHorizon(settings) ?? stockHorizon(handler) ?? config.assumed;
    const overlaps = horizon
      ? checkPeriods(config, periodsIn(segments), horizon, calendarOfLabels(config, settings))
      : [];
    return [...overlaps, ...expressionsUnder('feature', settings).flatMap(futureFeature)];
  });
}

function expressionsUnder(group: string, settings: Located[]): Required<Horizon>[] {
  return settings.flatMap(({ node, path }) => {
    const text = valueOf(node);
    const isExpression = path.includes(group) && typeof text === 'string' && /\$\w/.test(text);
    return isExpression ? [{ bars: reachOfExpression(text), source: node.place }] : [];
  });
}

function labelHorizon(settings: Located[]): Horizon | undefined {
  return expressionsUnder('label', settings).sort((a, b) => b.bars - a.bars)[0];
}

function stockHorizon(handler: ConfigNode): Horizon | undefined {
  const name = entryAt(handler, 'class');
  const module = String(valueOf(entryAt(handler, 'module_path')) ?? 'qlib.');
  const isStock = STOCK_HANDLER.test(String(valueOf(name))) && module.startsWith('qlib.');
  return isStock && !entryAt(handler, 'kwargs', 'label') ? { bars: STOCK_HORIZON, source: name?.place } : undefined;
}

/** `freq` is one frequency, or one for each of `label` and `feature`. */
function calendarOfLabels(config: ConfigFile, settings: Located[]): Calendar {
  const freq = settings.find(({ path }) => path.at(-1) === 'freq' && path.length <= 4)?.node;
  return {
    bar: durationOf(valueOf(entryAt(freq, 'label') ?? freq)) ?? DAY,
    continuous: tradesRoundTheClock(config.text),
  };
}

function futureFeature({ bars, source }: Required<Horizon>): Finding[] {
  if (bars === 0) return [];
  const message = `This feature looks ${counted(bars, 'bar')} ahead: a negative Ref reads the future.`;
  const rule = 'future-in-features';
  return [{ rule, severity: 'warning', place: source, message, horizon: bars, gap: null, related: [], fixes: [] }];
}
