import { InputError } from '../../src/core/input-error';
import { h } from '../shell/dom';
import { dropdown, textField } from '../shell/toolkit';
import type { Change, Field } from './field';
import { nearestIndex } from './ladder';
import type { Amount, Measure } from './measures';

/** A size, its unit and a slider. The size may be typed with another unit, as "1.5%". */
export function measureField(title: string, measure: Measure, change: Change): Field {
  let amount: Amount = { size: NaN, unit: measure.units[0]?.value ?? '' };
  let stops: number[] = [];
  const take = (size: number | string, unit: string) => change(measure.format(size, unit));

  const text = textField(title, (typed) => {
    if (!/^[\d.]+$/.test(typed.trim())) change(typed);
    else take(typed.trim(), amount.size === Infinity ? measure.units[0].value : amount.unit);
  });
  const unit = dropdown(`${title} unit`, measure.units, (to) => take(measure.convert(amount, to), to));
  const slider = h('input', { type: 'range', min: 0, 'aria-label': `${title} slider` });
  slider.addEventListener('input', () => take(stops[slider.valueAsNumber], amount.unit));

  return {
    input: h('div', { class: 'measure' }, text.element, measure.units.length > 0 && unit.element),
    below: slider,
    set(value) {
      try {
        amount = measure.parse(String(value));
      } catch (error) {
        // It stays as it was typed, beside the message that says what is wrong with it.
        if (error instanceof InputError) return;
        throw error;
      }
      if (Number.isNaN(amount.size)) return;
      stops = measure.stops(amount.unit);
      text.set(amount.size === Infinity ? '' : String(amount.size));
      unit.set(amount.unit);
      slider.max = String(stops.length - 1);
      slider.valueAsNumber = nearestIndex(stops, amount.size);
      slider.disabled = amount.size === Infinity;
      slider.ariaValueText = String(value);
      slider.style.setProperty('--filled', `${(100 * slider.valueAsNumber) / (stops.length - 1)}%`);
    },
  };
}
