import { total } from '../../src/core/statistics';
import { counted, formatCount, formatShare } from '../../src/core/wording';
import type { Cell, CrossTable } from '../../src/engine/views/comparison';
import { markOf } from '../charts/marks';
import { h } from '../shell/dom';
import { tableOf } from '../shell/table';

const NO_LABEL = 'no label';

/** Each cell is a button, with its count and its share of the row. `pick` gets a name for the cell's events. */
export function crossTableOf(
  { rows, columns, counts }: CrossTable,
  pick: (cell: Cell, name: string) => void,
): HTMLElement {
  const heads = (groups: CrossTable['rows']) => [...groups.map(markOf), h('span', { class: 'muted' }, NO_LABEL)];
  const cellOf = (row: number, column: number) => {
    const count = counts[row][column];
    const share = count / total(counts[row]) || 0;
    const name = `${counted(count, 'bar')}: ${rows[row]?.name ?? NO_LABEL} in A, ${columns[column]?.name ?? NO_LABEL} in B`;
    const attributes = {
      class: 'cell',
      disabled: count === 0,
      title: `${name}. Click to show them on the chart.`,
      'aria-label': name,
    };
    const cell = h('button', attributes, h('strong', {}, formatCount(count)), h('span', {}, formatShare(share)));
    cell.style.setProperty('--share', String(row < rows.length ? share : 0));
    cell.addEventListener('click', () => pick({ row, column }, name));
    return cell;
  };
  const sums = counts[0].map((_, column) => total(counts.map((row) => row[column])));
  return tableOf('Labels of A against labels of B', {
    head: [h('span', { class: 'muted' }, 'A ↓  B →'), ...heads(columns), 'All'],
    rows: [
      ...heads(rows).map((head, row) => [
        head,
        ...counts[row].map((_, column) => cellOf(row, column)),
        formatCount(total(counts[row])),
      ]),
      ['All', ...[...sums, total(sums)].map(formatCount)],
    ],
  });
}

/** How often the two agree, and how often they are opposed, by whether each class is good, bad or neither. */
export function agreementOf({ rows, columns, counts }: CrossTable): string {
  const where = (holds: (a: number, b: number) => boolean) =>
    total(rows.flatMap((a, row) => columns.map((b, column) => (holds(a.sign, b.sign) ? counts[row][column] : 0))));
  const both = where(() => true);
  if (both === 0) return 'No bar has a label in both.';
  const [same, opposed] = [where((a, b) => a === b), where((a, b) => a * b < 0)].map((count) =>
    formatShare(count / both),
  );
  return `Of ${counted(both, 'bar')} with both labels, ${same} point the same way and ${opposed} opposite ways.`;
}
