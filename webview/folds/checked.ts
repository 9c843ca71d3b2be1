import { InputError } from '../../src/core/input-error';
import { checkValues, type OptionTable, type RawValues } from '../../src/core/options/option';
import { type OptionForm, withTitles } from '../controls/option-form';

/** The values, if they are sound. If not, the form says why. */
export function checked<Table extends OptionTable>(form: OptionForm, table: Table, values: RawValues) {
  try {
    form.complain();
    return checkValues(table, values);
  } catch (error) {
    blame(form, table, error);
    return undefined;
  }
}

/** Shows `error` beside its control, or throws it on if the form has none for it. */
export function blame(form: OptionForm, table: OptionTable, error: unknown): void {
  if (!(error instanceof InputError && form.complain(withTitles(error, table)))) throw error;
}
