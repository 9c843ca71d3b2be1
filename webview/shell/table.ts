import { type Child, h } from './dom';

/** The first cell of each row names it. */
export interface Table {
  head: Child[];
  rows: Child[][];
}

export function tableOf(label: string, { head, rows }: Table): HTMLTableElement {
  const row = ([name, ...cells]: Child[]) =>
    h('tr', {}, h('th', { scope: 'row' }, name), ...cells.map((cell) => h('td', {}, cell)));
  return h(
    'table',
    { 'aria-label': label },
    h('thead', {}, h('tr', {}, ...head.map((title) => h('th', { scope: 'col' }, title)))),
    h('tbody', {}, ...rows.map(row)),
  );
}
