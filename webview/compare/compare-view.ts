import { InputError } from '../../src/core/input-error';
import { methodNamed } from '../../src/core/methods';
import { resolveOptions, startingOptions } from '../../src/core/options/label-options';
import type { LabelOptions } from '../../src/core/options/shared-options';
import { describeOptions } from '../../src/core/options/describe-options';
import { LabelForm } from '../controls/label-form';
import type { Panel, Scene, View } from '../panel/panel';
import type { PriceView } from '../price/price-view';
import { fill, h } from '../shell/dom';
import { ask } from '../shell/host';
import { paced } from '../shell/paced';
import { fold } from '../shell/parts';
import { button } from '../shell/toolkit';
import { agreementOf, crossTableOf } from './cross-table';

/** Sets the labels on show, A, against those of any other options, B. */
export function compareView(panel: Panel, price: PriceView): View {
  const other = () => panel.settings.compared ?? counterpartOf(panel.settings.options);
  const recount = paced(() => panel.run('Comparing', refresh));
  const form = new LabelForm({ options: other() }, (choice) => {
    if (!choice) return;
    panel.change({ compared: choice.options });
    price.clearSelection();
    recount();
  });
  const copy = button('Copy A', () => form.take({ options: panel.settings.options }));
  copy.title = 'Keep the present settings as B, then change A to see what moves.';
  const swap = button('Swap', () => {
    const [a, b] = [panel.settings.options, other()];
    panel.change({ compared: a });
    form.show({ options: a });
    panel.form.take({ options: b, byMethod: panel.settings.byMethod });
  });
  const result = h('div', { class: 'result' });

  async function refresh({ settings, facts }: Scene): Promise<void> {
    const options = other();
    if (!form.wrong) form.show({ options });
    form.fit(facts);
    try {
      const table = await ask('compare', { ...settings, other: options });
      const side = (name: string, of: LabelOptions) =>
        h('div', {}, h('dt', {}, name), h('dd', {}, describeOptions(of)));
      fill(
        result,
        h('dl', { class: 'sides' }, side('A', settings.options), side('B', options)),
        crossTableOf(table, (cell, name) => price.select({ ...cell, other: options }, name)),
        h('p', {}, agreementOf(table)),
      );
    } catch (error) {
      // If A is at fault, the panel says so beside its own controls.
      await panel.scene?.summary;
      if (!(error instanceof InputError && form.complain(error))) throw error;
    }
  }

  const heading = h('div', { class: 'heading' }, h('h3', {}, 'B'), copy, swap);
  const controls = h(
    'div',
    { class: 'other' },
    heading,
    form.method.element,
    form.common.element,
    fold('More options of B', false, form.more.element),
  );
  return { element: h('div', { class: 'view compare' }, result, controls), refresh };
}

/** Barriers against a plain look at the end of the same window, or the other way round. */
function counterpartOf(options: LabelOptions): LabelOptions {
  const method = methodNamed(options.takeProfit === undefined ? 'triple-barrier' : 'direction');
  return resolveOptions({ ...startingOptions(method), horizon: options.horizon });
}
