import type { Summary } from './summary';
import { formatShare } from './wording';

const COLLAPSED_SHARE = 0.02;
const DOMINANT_SHARE = 0.9;
const MANY_SHARE = 0.05;

/** What is likely to spoil a model trained on these labels, and what to try. */
export function adviceOn({ labelled, outcomes, classes }: Summary): string[] {
  if (labelled === 0) return ['No row has a label. The reasons say why.'];
  const advice: string[] = [];
  const shareOf = (count = 0) => count / (labelled + count);
  if (shareOf(outcomes.ambiguous) >= MANY_SHARE) {
    advice.push(
      `In ${formatShare(shareOf(outcomes.ambiguous))} of events one bar touches both barriers. Leaving them out drops ` +
        'the wildest bars: widen the barriers, or use finer bars.',
    );
  }
  if (shareOf(outcomes.invalid) >= MANY_SHARE) {
    advice.push(
      `${formatShare(shareOf(outcomes.invalid))} of events are invalid. Use distances in pt where prices are flat or ` +
        'at or below 0, and enter at the close where the file has no opens.',
    );
  }
  const dominant = classes.find(({ count }) => count / labelled >= DOMINANT_SHARE);
  // With the sign of a timeout, or with no threshold, hardly any label is meant to be flat.
  const rare = classes.find(
    ({ count, name }) => count / labelled < COLLAPSED_SHARE && (name !== 'flat' || !outcomes.timeout),
  );
  const lopsided = dominant ?? rare;
  if (lopsided) {
    const tooMany = lopsided === dominant;
    const remedy =
      lopsided.sign !== 0
        ? 'Check that the two sides are comparable.'
        : tooMany
          ? 'Narrow the distances, or lengthen the horizon.'
          : 'Widen the distances, shorten the horizon, or train on two classes.';
    const share = formatShare(lopsided.count / labelled);
    advice.push(
      `${tooMany ? '' : 'Only '}${share} of labels are ${lopsided.name}, which leaves a model little to learn. ${remedy}`,
    );
  }
  return advice;
}
