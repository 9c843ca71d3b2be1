import type { LabelClass } from '../../core/labels';
import { rowsOf } from './histogram';
import type { Selected, Subject } from './subject';

export interface CrossTable {
  rows: LabelClass[];
  columns: LabelClass[];
  /** By row, then by column. One more of each counts the bars that have no label on that side. */
  counts: number[][];
}

export interface Cell {
  row: number;
  column: number;
}

/** How the same bars are labelled under two sets of options. */
export function crossTable(shown: Subject, other: Subject): CrossTable {
  const [rowOf, columnOf] = [shown.groupOf, other.groupOf];
  const [height, width] = [shown.groups.length + 1, other.groups.length + 1];
  const tally = new Int32Array(height * width);
  for (let bar = 0; bar < rowOf.length; bar++) tally[rowOf[bar] * width + columnOf[bar]]++;
  return { rows: shown.groups, columns: other.groups, counts: rowsOf(tally, height, width) };
}

export function inCell({ groupOf: rowOf }: Subject, { groupOf: columnOf }: Subject, { row, column }: Cell): Selected {
  return (bar) => rowOf[bar] === row && columnOf[bar] === column;
}
