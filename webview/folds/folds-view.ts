import { BOOTSTRAP_OPTIONS } from '../../src/core/bootstrap/bootstrap-options';
import { CV_OPTIONS, type CvOptions } from '../../src/core/folds/cv-options';
import { describeGap, describeScheme } from '../../src/core/folds/wording';
import { InputError } from '../../src/core/input-error';
import { checkValues, type OptionTable, type RawValues } from '../../src/core/options/option';
import type { HandOff } from '../../src/editor/training/protocol';
import { Figure } from '../charts/figure';
import { OptionForm, withTitles } from '../controls/option-form';
import type { Panel, Scene, View } from '../panel/panel';
import { fill, h } from '../shell/dom';
import { ask, kept } from '../shell/host';
import { paced } from '../shell/paced';
import { fold, note } from '../shell/parts';
import { button } from '../shell/toolkit';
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
  const closeUp = new Figure('Where training meets the test');
  const result = h(
    'div',
    { class: 'result' },
    verdict,
    h('div', { class: 'figures' }, splits.element, closeUp.element),
  );
  const saving = (title: string, what: HandOff, extra: () => RawValues | undefined) =>
    button(title, () => {
      const options = extra();
      if (options) void panel.run('Saving', () => ask('handOff', { what, settings: panel.settings, extra: options }));
    });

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
      splits.show(splitsDrawing(view, facts));
      closeUp.show(closeUpDrawing(view, cv.gap));
    } catch (error) {
      // If the labels are at fault, the panel says so beside its own controls.
      await panel.scene?.summary;
      if (!(error instanceof InputError && form.complain(withTitles(error, CV_OPTIONS)))) throw error;
      result.classList.add('stale');
    }
  }

  const draws = bootstrapForm();
  const controls = h(
    'div',
    { class: 'other' },
    form.element,
    h(
      'div',
      { class: 'buttons' },
      saving('Save folds', 'folds', () => (draft ? undefined : {})),
    ),
    fold(
      'Sequential bootstrap',
      false,
      draws.element,
      h('div', { class: 'buttons' }, saving('Draw and save', 'bootstrap', draws.values)),
    ),
  );
  return { element: h('div', { class: 'view folds' }, result, controls), refresh };
}

function bootstrapForm() {
  const typed = kept<RawValues>('bootstrap', {});
  const values = () => checked(form, BOOTSTRAP_OPTIONS, typed.value);
  const form = new OptionForm((name, value) => {
    typed.value = { ...typed.value, [name]: value };
    values();
  });
  form.show(BOOTSTRAP_OPTIONS, typed.value, { found: { draws: 'all', split: 'none' } });
  return { element: form.element, values };
}

/** The values, if they are sound. If not, the form says why. */
function checked<Table extends OptionTable>(form: OptionForm, table: Table, values: RawValues) {
  try {
    form.complain();
    return checkValues(table, values);
  } catch (error) {
    if (!(error instanceof InputError && form.complain(withTitles(error, table)))) throw error;
    return undefined;
  }
}

/** Walking forward, no training comes after the test, so there is nothing to embargo. */
function optionsThatApply({ scheme = CV_OPTIONS.scheme.default }: RawValues): OptionTable {
  const idle: Partial<Record<keyof CvOptions, boolean>> = {
    testGroups: scheme !== 'combinatorial',
    embargo: scheme === 'walk-forward',
  };
  return Object.fromEntries(Object.entries(CV_OPTIONS).filter(([name]) => !idle[name as keyof CvOptions]));
}
