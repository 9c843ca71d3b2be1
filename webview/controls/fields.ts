import type { Option } from '../../src/core/options/option';
import { h } from '../shell/dom';
import { checkbox, dropdown, textField } from '../shell/toolkit';
import type { Change, Field, Hints } from './field';
import { measureField } from './measure-field';
import { measureOf } from './measures';

/** The control that suits an option's kind. */
export function fieldFor(name: string, option: Option, hints: Hints, change: Change): Field {
  const measure = measureOf(option, hints);
  if (measure) return measureField(option.title, measure, change);
  const found = hints.found?.[name];
  const unset = found !== undefined && found !== '' ? `auto: ${found}` : hints.found ? 'auto' : 'none';
  if (option.kind === 'switch') return switchField(option, found === true, change);
  if (option.kind === 'choice') return choiceField(option, option.choices, unset, hints, change);
  if (option.kind === 'column' && hints.columnNames) return choiceField(option, hints.columnNames, unset, {}, change);
  return typedField(option, unset, change);
}

function switchField(option: Option, found: boolean, change: Change): Field {
  const box = checkbox(option.title, change);
  return { input: box.element, set: (value) => box.set(Boolean(value ?? option.default ?? found)) };
}

function choiceField(
  option: Option,
  values: readonly string[],
  unset: string,
  { titles }: Hints,
  change: Change,
): Field {
  const choices = [...(option.default === undefined ? [undefined] : []), ...values];
  // By place, since a column's name may be empty.
  const items = choices.map((value, place) => ({
    value: String(place),
    label: value === undefined ? unset : (titles?.[value] ?? value),
  }));
  const list = dropdown(option.title, items, (place) => change(choices[Number(place)]));
  return {
    input: list.element,
    set: (value) => list.set(String(choices.findIndex((choice) => choice === (value ?? option.default)))),
  };
}

function typedField(option: Option, unset: string, change: Change): Field {
  const text = textField(option.title, (typed) => change(typed.trim() || undefined), String(option.default ?? unset));
  const examples = ('examples' in option ? option.examples : []).map((example) => {
    const link = h('button', { class: 'link' }, example);
    link.addEventListener('click', () => change(example));
    return link;
  });
  return {
    input: text.element,
    below: examples.length > 0 ? h('div', { class: 'examples' }, ...examples) : undefined,
    set: (value) => text.set(String(value ?? '')),
  };
}
