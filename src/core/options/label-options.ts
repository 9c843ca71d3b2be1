import { InputError } from '../input-error';
import { METHODS, methodNamed } from '../methods';
import type { Method } from '../methods/method';
import { checkValues, flagOf, type OptionTable, type OptionValue, type RawValues } from './option';
import { type LabelOptions, SHARED_OPTIONS } from './shared-options';

export const METHOD_OPTION = {
  method: {
    kind: 'choice',
    title: 'Method',
    help: 'How to label.',
    choices: METHODS.map((method) => method.name),
    default: METHODS[0].name,
    common: true,
  },
} as const satisfies OptionTable;

export function methodOf(raw: RawValues): Method {
  return methodNamed(checkValues(METHOD_OPTION, { method: raw.method }).method);
}

/** All that `method` takes, in the order in which to show it. */
export function optionsOf(method: Method): OptionTable {
  return { ...METHOD_OPTION, ...method.options, ...SHARED_OPTIONS };
}

/** The options that only some methods take, each once. Its help names those methods and their defaults. */
export function methodOptions(): OptionTable {
  const declared = Object.assign({}, ...METHODS.map((method) => method.options)) as OptionTable;
  return Object.fromEntries(
    Object.entries(declared).map(([name, option]) => {
      const byDefault = new Map<OptionValue | undefined, string[]>();
      for (const method of methodsTaking(name)) {
        const value = method.options[name].default;
        byDefault.set(value, [...(byDefault.get(value) ?? []), method.name]);
      }
      const uses = [...byDefault].map(([value, names]) => `${names.join(', ')}: ${value ?? 'required'}`);
      return [name, { ...option, default: undefined, help: `${option.help} (${uses.join('; ')})` }];
    }),
  );
}

/** Checks what the user gave and fills in the method's defaults. An option that would be ignored is an error. */
export function resolveOptions(raw: RawValues): LabelOptions {
  const method = methodOf(raw);
  const table = optionsOf(method);
  for (const name of Object.keys(raw)) {
    const takers = methodsTaking(name).map((taker) => taker.name);
    if (raw[name] !== undefined && takers.length > 0 && !takers.includes(method.name)) {
      throw new InputError(`${flagOf(name)} does not apply to ${method.name}, only to ${takers.join(', ')}.`, name);
    }
  }
  const options = checkValues(table, raw) as LabelOptions;
  for (const [name, option] of Object.entries(method.options)) {
    if (options[name] === undefined && 'examples' in option) {
      throw new InputError(`${method.name} needs ${flagOf(name)}, such as ${option.examples.join(' or ')}.`, name);
    }
  }
  method.check?.(options);
  return options;
}

/** Options that label at once, for a panel that asks nothing: the defaults, and an example of what has none. */
export function startingOptions(method: Method): LabelOptions {
  const examples = Object.entries(method.options).flatMap(([name, option]) =>
    option.default === undefined && 'examples' in option ? [[name, option.examples[0]] as const] : [],
  );
  return resolveOptions({ method: method.name, ...Object.fromEntries(examples) });
}

function methodsTaking(name: string): Method[] {
  return METHODS.filter((method) => Object.hasOwn(method.options, name));
}
