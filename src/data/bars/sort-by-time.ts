const INSERTION_SORT_BELOW = 24;

/**
 * Sorts rows by their times; rows of one time keep their order. It deals them into as many equal spans of time as
 * there are rows, and sorts each span in the same way: a few linear passes, where comparing would take twenty.
 */
export function sortByTime(rows: Int32Array, time: Float64Array): void {
  let earliest = Infinity;
  let latest = -Infinity;
  let sorted = true;
  for (let at = 0; at < rows.length; at++) {
    const each = time[rows[at]];
    if (each < earliest) earliest = each;
    if (each < latest) sorted = false;
    else latest = each;
  }
  if (sorted) return;

  const spansPerTime = (rows.length - 1) / (latest - earliest);
  const ends = new Int32Array(rows.length + 1);
  const unsorted = rows.slice();
  for (let at = 0; at < rows.length; at++) ends[(((time[rows[at]] - earliest) * spansPerTime) | 0) + 1]++;
  for (let span = 1; span < ends.length; span++) ends[span] += ends[span - 1];
  for (let at = 0; at < rows.length; at++)
    rows[ends[((time[unsorted[at]] - earliest) * spansPerTime) | 0]++] = unsorted[at];

  for (let span = 0, from = 0; span < rows.length; from = ends[span++]) {
    if (ends[span] - from >= INSERTION_SORT_BELOW) sortByTime(rows.subarray(from, ends[span]), time);
    else insertionSort(rows, from, ends[span], time);
  }
}

function insertionSort(rows: Int32Array, from: number, to: number, time: Float64Array): void {
  for (let next = from + 1; next < to; next++) {
    const row = rows[next];
    let at = next;
    for (; at > from && time[rows[at - 1]] > time[row]; at--) rows[at] = rows[at - 1];
    rows[at] = row;
  }
}
