import { CV_OPTIONS, type CvOptions } from '../../src/core/folds/cv-options';
import { describeGap, describeScheme } from '../../src/core/folds/wording';
import type { OptionTable, RawValues } from '../../src/core/options/option';
import { Figure } from '../charts/figure';
import { OptionForm } from '../controls/option-form';
import type { Panel, Scene, View } from '../panel/panel';
import { fill, h } from '../shell/dom';
import { ask } from '../shell/host';
import { paced } from '../shell/paced';
import { note } from '../shell/parts';
import { button } from '../shell/toolkit';
import { bootstrapSection } from './bootstrap';
import { blame, checked } from './checked';
import { closeUpDrawing, splitsDrawing } from './drawings';

/** The splits of cross-validation on the time axis, and what a fixed gap would let through. */
export function foldsView(panel: Panel): View {
  const recount = paced(() => panel.run('Splitting', refresh));
  /** What is typed, while that is not sound. */
  let draft: RawValues | undefined;
  const values = () => draft ?? panel.settings.cv ?? {};
  const form = new OptionForm((name, value) => {
    draft = { ...values(), [name]: value };
    const cv = checked(form, CV_OPTIONS, draft);
    if (!cv) return;
    draft = undefined;
    panel.change({ cv });
    recount();
  });
  const verdict = h('div', { class: 'verdict', role: 'status' });
  const splits = new Figure('Splits');
  const closeUp = new Figure('Label by label');
  const result = h(
    'div',
    { class: 'result' },
    verdict,
    h('div', { class: 'figures' }, splits.element, closeUp.element),
  );

  async function refresh({ settings, facts }: Scene): Promise<void> {
    form.show(optionsThatApply(values()), values());
    const cv = checked(form, CV_OPTIONS, values());
    if (!cv) return;
    try {
      const view = await ask('folds', { ...settings, cv });
      result.classList.remove('stale');
      const leaks = cv.gap !== undefined && view.splits.some(({ missedByGap }) => missedByGap > 0);
      const message = `${describeScheme(cv, view.splits.length)}. ${describeGap(cv.gap ?? 0, view.splits)}`;
      fill(verdict, note({ severity: leaks ? 'warning' : 'information', message }));
      splits.show(splitsDrawing(view, cv, facts));
      closeUp.show(closeUpDrawing(view, cv.gap));
    } catch (error) {
      // If the labels are at fault, the panel says so beside its own controls.
      await panel.scene?.summary;
      blame(form, CV_OPTIONS, error);
      result.classList.add('stale');
    }
  }

  const save = button('Save folds', () => {
    if (!draft) void panel.run('Saving', () => ask('handOff', { what: 'folds', settings: panel.settings }));
  });
  save.title = 'Save the labels, and the rows of each split as JSON.';
  const controls = h(
    'div',
    { class: 'other' },
    form.element,
    h('div', { class: 'buttons' }, save),
    bootstrapSection(panel),
  );
  return { element: h('div', { class: 'view folds' }, result, controls), refresh };
}

/** Walking forward, no training comes after the test, so there is nothing to embargo. */
function optionsThatApply({ scheme = CV_OPTIONS.scheme.default }: RawValues): OptionTable {
  const idle: Partial<Record<keyof CvOptions, boolean>> = {
    testGroups: scheme !== 'combinatorial',
    embargo: scheme === 'walk-forward',
  };
  return Object.fromEntries(Object.entries(CV_OPTIONS).filter(([name]) => !idle[name as keyof CvOptions]));
}
