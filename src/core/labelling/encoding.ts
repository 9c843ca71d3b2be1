import type { LabelClass } from '../labels';
import { methodNamed } from '../methods';
import type { LabelOptions } from '../options/shared-options';

/** What is written for the signs -1, 0 and 1. */
export function valuesBySign(options: LabelOptions): Float64Array {
  const asClasses = options.encoding === 'classes' && methodNamed(options.method).writes === 'direction';
  return Float64Array.from(asClasses ? [0, 2, 1] : [-1, 0, 1]);
}

/** The method's classes, with their values as they are written. */
export function classesOf(options: LabelOptions): LabelClass[] {
  const values = valuesBySign(options);
  return methodNamed(options.method)
    .classes(options)
    .map((each) => ({ ...each, value: values[each.value + 1] }));
}
