import { followDrag, h, onKeys } from './dom';
import { kept } from './host';
import { clamp } from './numbers';

const LEAST = 0.2;
const MOST = 0.85;
const STEP = 0.05;

/** A sash that sets `--split`, the upper part's share of the height, on `container`. */
export function splitter(container: HTMLElement, label: string, initial: number): HTMLElement {
  const share = kept('split', initial);
  const element = h('div', { class: 'splitter', role: 'separator', tabindex: 0, 'aria-label': label });
  const place = (wanted: number) => {
    share.value = clamp(wanted, LEAST, MOST);
    container.style.setProperty('--split', `${share.value * 100}%`);
    element.ariaValueNow = String(Math.round(share.value * 100));
  };
  element.addEventListener('pointerdown', (start) => {
    const { top, height } = container.getBoundingClientRect();
    followDrag(start, ({ clientY }) => place((clientY - top) / height));
  });
  element.addEventListener('dblclick', () => place(initial));
  onKeys(element, { ArrowUp: () => place(share.value - STEP), ArrowDown: () => place(share.value + STEP) });
  place(share.value);
  return element;
}
