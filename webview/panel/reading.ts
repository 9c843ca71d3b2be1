import { counted } from '../../src/core/wording';
import type { Role } from '../../src/data/price-file';
import type { NO_COLUMN } from '../../src/data/reading-options';
import type { Hints } from '../controls/field';
import { OptionForm, titleFlags } from '../controls/option-form';
import { fill, h } from '../shell/dom';
import { icon } from '../shell/icons';
import { fold, note } from '../shell/parts';
import { button, flatButton } from '../shell/toolkit';
import type { Panel } from './panel';

const NONE: typeof NO_COLUMN = 'none';

/** The columns used, and the notes on the file. Its warnings are also counted in the header, since the section may be out of sight. */
export function findingsSection({ watchers, shell, readingOptions }: Panel, startsOpen: boolean): HTMLElement {
  const list = h('div', { class: 'notes' });
  const used = h('dl', { class: 'columns', 'aria-label': 'Columns used' });
  const section = fold('Found in the file', startsOpen, list, used);
  const count = h('div', { class: 'warnings' });
  const reveal = () => {
    section.open = true;
    section.scrollIntoView({ block: 'nearest' });
    section.querySelector('summary')?.focus();
  };
  const alarm = flatButton(count, 'Show the warnings about the file', reveal);
  section.hidden = alarm.hidden = true;
  shell.subtitle.after(alarm);

  watchers.push({
    opened({ notes, columns }) {
      const warnings = notes.filter(({ severity }) => severity === 'warning');
      const ordered = [...new Set([...warnings, ...notes])];
      fill(list, ...ordered.map((each) => note({ ...each, message: titleFlags(each.message, readingOptions) })));
      fill(count, icon('warning'), counted(warnings.length, 'warning'));
      const roles = Object.entries(readingOptions).flatMap(([name, { title }]) => {
        const column = columns[name.replace(/Column$/, '') as Role];
        return column === undefined
          ? []
          : h('div', {}, h('dt', {}, title), h('dd', { title: column }, column || 'unnamed'));
      });
      fill(used, ...roles);
      section.hidden = false;
      alarm.hidden = warnings.length === 0;
    },
  });
  return section;
}

/** Every choice about reading the file, each showing what was found. Where the file is ambiguous, it asks. */
export function readingSection(panel: Panel): HTMLElement {
  const { readingOptions, shell } = panel;
  const choose = (name: string, value: unknown) =>
    panel.change({ reading: { ...panel.settings.reading, [name]: value } });
  const form = new OptionForm(choose);
  const forget = button('Undo my choices', () => panel.change({ reading: {} }));
  let hints: Hints = { found: {} };
  const show = () => {
    form.show(readingOptions, panel.settings.reading, hints);
    forget.hidden = Object.values(panel.settings.reading).every((value) => value === undefined);
  };
  show();

  panel.watchers.push({
    changed: show,
    opened({ reading, columnNames }) {
      // What the user chose is not what would be found.
      const settled = Object.entries(reading).filter(([name]) => panel.settings.reading[name] === undefined);
      hints = { columnNames: [...new Set([...columnNames, NONE])], found: Object.fromEntries(settled) };
      show();
    },
    complain(error) {
      const { option = '', choices, message = '' } = error ?? {};
      if (!choices || !(option in readingOptions)) return form.complain(error) && panel.scene !== undefined;
      form.complain();
      shell.inquire(message, choices, (value) => choose(option, value));
      return true;
    },
  });
  return fold('How the file is read', false, form.element, forget);
}
