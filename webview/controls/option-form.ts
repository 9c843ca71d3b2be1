import { InputError } from '../../src/core/input-error';
import { flagOf, type Option, type OptionTable, type OptionValue, type RawValues } from '../../src/core/options/option';
import { fill, h } from '../shell/dom';
import type { Field, Hints } from './field';
import { fieldFor } from './fields';

/** The controls of a table of options, each with a place to say what is wrong with its value. */
export class OptionForm {
  readonly element = h('div', { class: 'form' });
  private readonly rows = new Map<string, { field: Field; row: HTMLElement; fault: HTMLElement }>();
  private built = '';

  /** Undefined means that the option is to be left unset. */
  constructor(private readonly change: (name: string, value: OptionValue | undefined) => void) {}

  /** Controls are made anew only when the table or the hints differ, so that one in use stays under the hand. */
  show(table: OptionTable, values: RawValues, hints: Hints = {}): void {
    const key = JSON.stringify([table, hints]);
    if (key !== this.built) this.build(table, hints);
    this.built = key;
    for (const [name, { field }] of this.rows) field.set(values[name] as OptionValue | undefined);
  }

  /** Shows `error` under the control of its option, and says whether there is one. Without an error, clears the last. */
  complain(error?: InputError): boolean {
    for (const [name, { row, fault }] of this.rows) {
      const wrong = error?.option === name;
      row.classList.toggle('wrong', wrong);
      fill(fault, wrong && error.message).hidden = !wrong;
      if (!wrong) continue;
      row.closest('details')?.toggleAttribute('open', true);
      row.scrollIntoView({ block: 'nearest' });
    }
    return this.rows.has(error?.option ?? '');
  }

  private build(table: OptionTable, hints: Hints): void {
    const focused = [...this.rows].find(([, { row }]) => row.contains(document.activeElement))?.[0];
    this.rows.clear();
    fill(this.element, ...Object.entries(table).map(([name, option]) => this.rowFor(name, option, hints)));
    const input = this.rows.get(focused ?? '')?.field.input;
    // A toolkit control can take the focus only once it has drawn itself.
    if (input) requestAnimationFrame(() => input.focus());
  }

  private rowFor(name: string, option: Option, hints: Hints): HTMLElement {
    const field = fieldFor(name, option, hints, (value) => this.change(name, value));
    const fault = h('p', { class: 'fault', role: 'alert', hidden: true });
    const attributes = {
      class: `field ${option.kind}`,
      'data-option': name,
      title: option.help,
      role: 'group',
      'aria-label': option.title,
    };
    const title = option.kind !== 'switch' && h('span', { class: 'name', 'aria-hidden': 'true' }, option.title);
    const row = h('div', attributes, title, field.input, field.below, fault);
    this.rows.set(name, { field, row, fault });
    return row;
  }
}

/** The part of `table` that is in view, or the part that is folded away. */
export function partOf(table: OptionTable, common: boolean): OptionTable {
  return Object.fromEntries(Object.entries(table).filter(([, option]) => Boolean(option.common) === common));
}

/** Messages name options by their flags. Here they have titles, and the one beside the message needs no naming. */
export function withTitles({ message, option, choices }: InputError, table: OptionTable): InputError {
  const text = message.replace(/^--[a-z-]+: (.)/, (_, first: string) => first.toUpperCase());
  // Buttons take the place of the sentence that lists the flags to choose from.
  return new InputError(
    titleFlags(choices ? text.replace(/(?<=\.) [A-Z][^.]* --[a-z].*$/, '') : text, table),
    option,
    choices,
  );
}

export function titleFlags(message: string, table: OptionTable): string {
  const titles = new Map(Object.entries(table).map(([name, { title }]) => [flagOf(name), title]));
  return message.replace(/--(?:no-)?([a-z-]+)(?=( [\d"]| \w+")?)/g, (flag, name: string, value: string, at: number) => {
    const title = titles.get(`--${name}`);
    if (title === undefined) return flag;
    return at === 0 ? title : value ? title.toLowerCase() : `the option “${title}”`;
  });
}
