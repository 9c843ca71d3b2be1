import { adviceOn } from '../../src/core/advice';
import { REASONS } from '../../src/core/labelling/explanation';
import type { OutcomeName } from '../../src/core/labels';
import type { Summary } from '../../src/core/summary';
import { counted, formatCount, formatShare } from '../../src/core/wording';
import type { Distribution } from '../../src/engine/views/distribution';
import { markOf } from '../charts/marks';
import { type Child, h } from '../shell/dom';
import { note } from '../shell/parts';
import { tableOf } from '../shell/table';

/** Beyond this share of timeouts, the time limit changes a random walk's odds enough to say so. */
const MANY_TIMEOUTS = 0.2;

export function classTable({ groups, counts }: Distribution, { classes, labelled }: Summary): HTMLElement {
  const classed = classes.length > 0;
  const rows = groups.map((group, index) => {
    const share = counts[index] / labelled || 0;
    const meter = h('span', { class: 'meter', 'data-sign': group.sign });
    meter.style.setProperty('--share', `${100 * share}%`);
    return [
      markOf(group),
      ...(classed ? [String(group.value)] : []),
      formatCount(counts[index]),
      h('span', { class: 'share' }, meter, formatShare(share)),
      ...(classed ? [classes[index].weight?.toFixed(2) ?? '–'] : []),
    ];
  });
  const weight = h('span', { title: 'The factor that the option "Class weights" puts on this class' }, 'Weight');
  return tableOf('Classes', {
    head: classed ? ['Class', 'Label', 'Count', 'Share', weight] : ['Return', 'Count', 'Share'],
    rows,
  });
}

export function advice(summary: Summary): Child[] {
  return adviceOn(summary).map((message) => note({ severity: 'warning', message }));
}

/** What the counts mean, in a few sentences. */
export function findings(distribution: Distribution, summary: Summary, symbolsPerTime: number): Child[] {
  const { labelled, effectiveSampleSize, lookAhead, entropy, classes } = summary;
  const strong = (text: string) => h('strong', {}, text);
  return [
    labelled > 0 &&
      h(
        'p',
        { 'data-finding': 'sample' },
        `${counted(labelled, 'label')} ${labelled === 1 ? 'is' : 'are'} worth about `,
        strong(formatCount(Math.round(effectiveSampleSize))),
        ' independent ones. Split them with a gap of ',
        strong(counted(lookAhead, 'bar')),
        symbolsPerTime > 1 && ` (${counted(lookAhead * symbolsPerTime, 'row')})`,
        ' or more.',
      ),
    againstChance(distribution, summary),
    entropy !== null &&
      labelled > 0 &&
      h(
        'p',
        { 'data-finding': 'entropy' },
        'Entropy ',
        strong(entropy.toFixed(2)),
        ` of ${Math.log2(classes.length).toFixed(2)} bits.`,
      ),
  ];
}

function againstChance({ randomWalk }: Distribution, { outcomes, labelled }: Summary): Child {
  const { 'take-profit': taken = 0, 'stop-loss': stopped = 0, timeout = 0 } = outcomes;
  if (randomWalk === null || taken + stopped === 0) return null;
  const biased = timeout / labelled > MANY_TIMEOUTS && Math.abs(randomWalk - 0.5) > 0.005;
  return h(
    'p',
    { 'data-finding': 'chance' },
    'Take-profit came first in ',
    h('strong', {}, formatShare(taken / (taken + stopped))),
    ' of touches; a random walk gives ',
    h('strong', {}, formatShare(randomWalk)),
    biased ? ' with no time limit, which favours the nearer barrier.' : ' for these barriers.',
  );
}

/** The rows without a label, by reason. */
export function unlabelled({ outcomes, rows, labelled }: Summary): Child[] {
  const reasons = (Object.entries(REASONS) as [OutcomeName, string][]).filter(([name]) => outcomes[name]);
  if (reasons.length === 0) return [];
  const items = reasons.map(([name, why]) =>
    h(
      'li',
      { 'data-reason': name },
      h('strong', {}, formatCount(outcomes[name] ?? 0)),
      ` ${name}`,
      h('span', { class: 'muted' }, `: ${why}`),
    ),
  );
  return [h('h3', {}, `${counted(rows - labelled, 'row')} without a label`), h('ul', {}, ...items)];
}
