import { BOOTSTRAP_OPTIONS } from '../../src/core/bootstrap/bootstrap-options';
import type { RawValues } from '../../src/core/options/option';
import { OptionForm } from '../controls/option-form';
import type { Panel } from '../panel/panel';
import { h } from '../shell/dom';
import { ask, kept } from '../shell/host';
import { fold } from '../shell/parts';
import { button } from '../shell/toolkit';
import { blame, checked } from './checked';

/** The options of the sequential bootstrap, and the button that saves its draws. */
export function bootstrapSection(panel: Panel): HTMLElement {
  const typed = kept<RawValues>('bootstrap', {});
  const values = () => checked(form, BOOTSTRAP_OPTIONS, typed.value);
  const form = new OptionForm((name, value) => {
    typed.value = { ...typed.value, [name]: value };
    values();
  });
  form.show(BOOTSTRAP_OPTIONS, typed.value, { found: { draws: 'one a label', split: 'all labels' } });

  async function draw(): Promise<void> {
    const extra = values();
    if (!extra) return;
    await ask('handOff', { what: 'bootstrap', settings: panel.settings, extra }).catch((error: unknown) =>
      blame(form, BOOTSTRAP_OPTIONS, error),
    );
  }
  const save = button('Draw and save', () => panel.run('Saving', draw));
  save.title = 'Save the labels, and the rows that are drawn as JSON.';
  return fold('Sequential bootstrap', false, form.element, h('div', { class: 'buttons' }, save));
}
