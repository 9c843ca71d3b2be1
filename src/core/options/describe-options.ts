import { methodNamed } from '../methods';
import { optionsOf } from './label-options';
import type { Option } from './option';
import type { LabelOptions } from './shared-options';

/** The method's main options, and any other that is not at its default. */
export function notableOptions(options: LabelOptions): [name: string, option: Option][] {
  return Object.entries(optionsOf(methodNamed(options.method))).filter(
    ([name, option]) => name !== 'method' && (option.common || options[name] !== option.default),
  );
}

/** "Triple barrier: horizon 20, take-profit 2atr, stop-loss 2atr". */
export function describeOptions(options: LabelOptions): string {
  const settings = notableOptions(options).map(
    ([name, { title, kind }]) => title.toLowerCase() + (kind === 'switch' ? '' : ` ${options[name]}`),
  );
  return `${methodNamed(options.method).title}: ${settings.join(', ')}`;
}
