import type { LabelClass } from '../../src/core/labels';
import { h } from '../shell/dom';
import { faded, palette } from './theme';

/** A label shows by its colour and by its shape, so that neither is needed alone. */

type Sign = LabelClass['sign'];

const TONES = ['bad', 'neutral', 'good'] as const;

export function colourOf(sign: Sign): string {
  return palette[TONES[sign + 1]];
}

/** A class's shape and name. */
export function markOf({ name, sign }: Pick<LabelClass, 'name' | 'sign'>): HTMLElement {
  return h('span', { class: 'mark' }, h('i', { class: TONES[sign + 1] }), name);
}

/** Adds to the path a triangle that points the way of `sign`, or a dot. */
export function traceMark(context: CanvasRenderingContext2D, sign: Sign, x: number, y: number, radius: number): void {
  if (sign === 0) {
    context.moveTo(x + radius * 0.75, y);
    context.arc(x, y, radius * 0.75, 0, 2 * Math.PI);
    return;
  }
  const rise = sign * radius * 0.9;
  context.moveTo(x, y - rise);
  context.lineTo(x + radius, y + rise);
  context.lineTo(x - radius, y + rise);
  context.closePath();
}

/** What gives a chart.js dataset the colour and shape of a class. */
export function styleOf({ name, sign }: LabelClass) {
  const colour = colourOf(sign);
  const pointStyle = sign === 0 ? ('circle' as const) : ('triangle' as const);
  return {
    label: name,
    backgroundColor: faded(colour, 0.8),
    hoverBackgroundColor: colour,
    pointStyle,
    rotation: sign < 0 ? 180 : 0,
  };
}
