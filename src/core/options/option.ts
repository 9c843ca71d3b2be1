import { InputError } from '../input-error';

export type OptionValue = string | number | boolean;

/** One option, declared once. Flags, panel controls, the recipe's schema and validation are all made from it. */
export type Option = {
  /** Names its control in the panel. */
  title: string;
  help: string;
  /** Without one, the option may stay unset. */
  default?: OptionValue;
  /** Shown in the panel without unfolding anything. */
  common?: boolean;
} & (
  | { kind: 'switch' }
  | { kind: 'choice'; choices: readonly string[] }
  | { kind: 'integer' | 'number'; min: number; max: number }
  | { kind: 'column' }
  | {
      /** Text with a grammar of its own. The panel gives distances and horizons a slider. */
      kind: 'distance' | 'horizon' | 'rule';
      examples: readonly string[];
      /** Gives the text's usual spelling, or throws an InputError that says what is wrong with it. */
      normalize(text: string): string;
    }
);

/** Keyed by name in camel case: `takeProfit` is the flag `--take-profit`. */
export type OptionTable = Readonly<Record<string, Option>>;

type ValueOf<O extends Option> = O extends { kind: 'switch' }
  ? boolean
  : O extends { kind: 'integer' | 'number' }
    ? number
    : O extends { choices: readonly (infer Choice)[] }
      ? Choice
      : string;

/** A table's values once checked: those with a default are always there. */
export type ValuesOf<T extends OptionTable> = {
  -readonly [K in keyof T as T[K] extends { default: OptionValue } ? K : never]: ValueOf<T[K]>;
} & {
  -readonly [K in keyof T as T[K] extends { default: OptionValue } ? never : K]?: ValueOf<T[K]>;
};

/** Values as they come from flags, controls or a recipe. Undefined means not given. */
export type RawValues = Readonly<Record<string, unknown>>;

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Checks `raw` against `table` and fills in the defaults. */
export function checkValues<T extends OptionTable>(table: T, raw: RawValues): ValuesOf<T> {
  const unknown = Object.keys(raw).find((name) => raw[name] !== undefined && !Object.hasOwn(table, name));
  if (unknown !== undefined) throw new InputError(`There is no option "${unknown}".`, unknown);
  const values: Record<string, OptionValue> = {};
  for (const [name, option] of Object.entries(table)) {
    const given = raw[name] ?? option.default;
    if (given === undefined) continue;
    try {
      values[name] = checkValue(option, given);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${flagOf(name)}: ${error.message}`, name) : error;
    }
  }
  return values as ValuesOf<T>;
}

/** The entries of `raw` that `table` declares. */
export function pickValues(table: OptionTable, raw: RawValues): RawValues {
  return Object.fromEntries(Object.entries(raw).filter(([name, v]) => v !== undefined && Object.hasOwn(table, name)));
}

function checkValue(option: Option, given: unknown): OptionValue {
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  switch (option.kind) {
    case 'switch':
      if (typeof given === 'boolean') return given;
      throw new InputError(`"${text}" is neither true nor false.`);
    case 'choice': {
      const choice = option.choices.find((each) => each === text || each.toLowerCase() === text.trim().toLowerCase());
      if (choice !== undefined) return choice;
      throw new InputError(`"${text}" is not one of ${option.choices.join(', ')}.`);
    }
    case 'integer':
    case 'number': {
      const value = text.trim() === '' ? NaN : Number(text);
      const whole = option.kind === 'integer';
      if (value >= option.min && value <= option.max && (!whole || Number.isInteger(value))) return value;
      throw new InputError(`"${text}" is not a ${whole ? 'whole ' : ''}number from ${option.min} to ${option.max}.`);
    }
    case 'column':
      return text;
    default:
      return option.normalize(text.trim());
  }
}
