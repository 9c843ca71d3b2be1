import { counted } from '../../core/wording';
import type { Finding, Fix, Verdict } from '../finding';
import type { Label } from '../python/analysis/labels';
import type { Split } from '../python/analysis/split';
import { type Origin, placeOf } from '../python/syntax/node';
import type { Site } from '../python/values/scope';

/** Code in another file is reported at the call that leads to it. It is not fixed from here. */
export function findingAt(
  { node, entry }: Site,
  verdict: Verdict,
  related: Finding['related'],
  fixes: () => Fix[],
): Finding {
  if (!entry) return { ...verdict, place: placeOf(node), related, fixes: fixes() };
  const inside = { place: placeOf(node), message: 'The call leads here.' };
  return { ...verdict, place: placeOf(entry), related: [inside, ...related], fixes: [] };
}

export function findingFor(split: Split, verdict: Verdict | undefined, fixes: () => Fix[]): Finding[] {
  return verdict ? [findingAt(split.site, verdict, horizonPlaces(split.label), fixes)] : [];
}

/** Where the labels look ahead, and where the number of bars is set if that is elsewhere. */
export function horizonPlaces({ origin, count, bars, isStated }: Label): Finding['related'] {
  if (!origin) return [];
  const place = placeOf(origin);
  if (bars === Infinity) return [{ place, message: 'This looks ahead.' }];
  const amount = counted(bars, 'bar');
  const isWritten = isStated || !('type' in origin);
  const related = [
    { place, message: isWritten ? `The horizon of ${amount} is stated here.` : `This looks ${amount} ahead.` },
  ];
  let definition: Origin | undefined;
  for (let each = count; each; each = each.basis)
    if (Math.abs(Math.abs(each.value) - bars) <= 2) definition = each.origin;
  const source = definition && placeOf(definition);
  const isElsewhere =
    source && (source.file !== place.file || source.cell !== place.cell || source.start.line !== place.start.line);
  return isElsewhere ? [...related, { place: source, message: 'The horizon is set here.' }] : related;
}
