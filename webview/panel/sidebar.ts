import { methodNamed } from '../../src/core/methods';
import { OptionForm, withTitles } from '../controls/option-form';
import type { Hints } from '../controls/field';
import { fill, h } from '../shell/dom';
import { fold, note } from '../shell/parts';
import type { Panel } from './panel';

/** The method, its options, and how the file was read. */
export function sidebar(panel: Panel): HTMLElement {
  const { method, common, more } = panel.form;
  const about = h('dl', { class: 'about' });
  const describe = () => {
    const { captures, risk, suits } = methodNamed(panel.settings.options.method);
    const lines = Object.entries({ Captures: captures, Risk: risk, Suits: suits });
    fill(about, ...lines.map(([name, text]) => h('div', {}, h('dt', {}, name), h('dd', {}, text))));
  };
  describe();
  panel.watchers.push({ changed: describe });
  return h(
    'aside',
    { 'aria-label': 'Options' },
    h('div', { class: 'basics' }, method.element, common.element),
    fold('About this method', true, about),
    fold('More options', false, more.element),
    ...readingSections(panel),
  );
}

function readingSections(panel: Panel): HTMLElement[] {
  const { readingOptions, shell } = panel;
  const choose = (name: string, value: unknown) =>
    panel.change({ reading: { ...panel.settings.reading, [name]: value } });
  const form = new OptionForm(choose);
  const notes = h('div', { class: 'notes' });
  const found = fold('Found in the file', true, notes);
  let hints: Hints = { found: {} };
  const show = () => form.show(readingOptions, panel.settings.reading, hints);
  found.hidden = true;
  show();

  panel.watchers.push({
    changed: show,
    opened(facts) {
      // What the user chose is not what would be found.
      const settled = Object.entries(facts.reading).filter(([name]) => panel.settings.reading[name] === undefined);
      hints = { columnNames: facts.columnNames, found: Object.fromEntries(settled) };
      show();
      const warningsFirst = facts.notes.toSorted((a, b) => b.severity.localeCompare(a.severity));
      fill(notes, ...warningsFirst.map(note));
      found.hidden = facts.notes.length === 0;
    },
    complain(error) {
      const titled = error && withTitles(error, readingOptions);
      if (!titled?.option || !titled.choices || !(titled.option in readingOptions)) {
        return form.complain(titled) && panel.scene !== undefined;
      }
      form.complain();
      shell.inquire(titled.message, titled.choices, choose.bind(null, titled.option));
      return true;
    },
  });
  return [found, fold('How the file is read', false, form.element)];
}
