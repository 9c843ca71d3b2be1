import type { Note } from '../../src/data/price-file';
import { type Child, h } from './dom';
import { kept } from './host';
import { icon } from './icons';

/** A figure with its name, for a row of class `tiles`. */
export function tile(name: string, value: string, detail?: string): HTMLElement {
  return h(
    'div',
    { class: 'tile' },
    h('dt', {}, name),
    h('dd', {}, h('strong', {}, value), detail && h('span', {}, detail)),
  );
}

export function note({ severity, message }: Note): HTMLElement {
  return h('p', { class: 'note' }, icon(severity), h('span', {}, message));
}

/** A section that stays open or shut as the user left it. */
export function fold(title: string, startsOpen: boolean, ...content: Child[]): HTMLDetailsElement {
  const open = kept(`fold ${title}`, startsOpen);
  const element = h('details', { open: open.value }, h('summary', {}, icon('next'), title), ...content);
  element.addEventListener('toggle', () => open.value !== element.open && (open.value = element.open));
  return element;
}
