import { InputError } from '../../src/core/input-error';
import { METHODS, methodNamed } from '../../src/core/methods';
import { METHOD_OPTION, optionsOf, resolveOptions } from '../../src/core/options/label-options';
import type { OptionValue, RawValues } from '../../src/core/options/option';
import type { LabelOptions } from '../../src/core/options/shared-options';
import { type MethodChoice, withMethod } from '../../src/core/options/switch-method';
import type { Hints } from './field';
import { OptionForm, partOf, withTitles } from './option-form';

const METHOD_TITLES = Object.fromEntries(METHODS.map(({ name, title }) => [name, title]));

/** The controls of one set of label options, in three parts to be laid out at will. Only sound options leave it. */
export class LabelForm {
  readonly method = new OptionForm((_, name) => this.take(withMethod(this.choice, methodNamed(String(name)))));
  readonly common = new OptionForm((name, value) => this.edit({ [name]: value }));
  readonly more = new OptionForm((name, value) => this.edit({ [name]: value }));
  /** Whether the controls show a value that is wrong in itself, whatever the file. */
  wrong = false;
  private draft: RawValues;
  private hints: Hints = {};

  /** `changed` gets no choice where a value is wrong. */
  constructor(
    private choice: MethodChoice,
    private readonly changed: (choice?: MethodChoice) => void,
  ) {
    this.draft = choice.options;
    this.render();
  }

  /** Shows other options, without reporting a change. */
  show(choice: MethodChoice): void {
    this.choice = choice;
    this.draft = choice.options;
    this.wrong = false;
    this.render();
    this.complain();
  }

  /** Fits the controls to a file. */
  fit({ columnNames, usualMove, barSeconds }: Hints): void {
    this.hints = { columnNames, usualMove, barSeconds };
    this.render();
  }

  /** As if the user had set these controls. */
  edit(values: Readonly<Record<string, OptionValue | undefined>>): void {
    this.draft = { ...this.draft, ...values };
    this.render();
    let options: LabelOptions;
    try {
      options = resolveOptions(this.draft);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.wrong = true;
      this.complain(error);
      return this.changed();
    }
    this.take({ byMethod: this.choice.byMethod, options });
  }

  take(choice: MethodChoice): void {
    this.show(choice);
    this.changed(choice);
  }

  /** As `OptionForm.complain`. */
  complain(error?: InputError): boolean {
    const titled = error && withTitles(error, this.table);
    return [this.common, this.more].filter((form) => form.complain(titled)).length > 0;
  }

  private get table() {
    return optionsOf(methodNamed(this.choice.options.method));
  }

  private render(): void {
    const common = Object.entries(partOf(this.table, true)).filter(([name]) => !(name in METHOD_OPTION));
    this.method.show(METHOD_OPTION, this.draft, { titles: METHOD_TITLES });
    this.common.show(Object.fromEntries(common), this.draft, this.hints);
    this.more.show(partOf(this.table, false), this.draft, this.hints);
  }
}
