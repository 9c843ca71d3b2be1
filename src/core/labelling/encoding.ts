import type { LabelClass } from '../labels';
import { methodNamed } from '../methods';
import type { LabelOptions } from '../options/shared-options';

const CLASS_BY_SIGN = Int8Array.of(0, 2, 1);

/** Whether labels are written as down 0, up 1, flat 2. */
export function encodes(options: LabelOptions): boolean {
  return options.encoding === 'classes' && methodNamed(options.method).writes === 'direction';
}

export function encode(sign: number): number {
  return CLASS_BY_SIGN[(sign | 0) + 1];
}

/** The method's classes, with their values as they are written. */
export function classesOf(options: LabelOptions): LabelClass[] {
  const classes = methodNamed(options.method).classes(options);
  return encodes(options) ? classes.map((each) => ({ ...each, value: encode(each.value) })) : classes;
}
