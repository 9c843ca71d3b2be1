const RUNGS = [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9];

/** Round numbers from `low` to `high`, about equally far apart in ratio: the stops of a slider. */
export function ladder(low: number, high: number, whole = false): number[] {
  const rungs: number[] = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high; power++) {
    rungs.push(...RUNGS.map((rung) => Number(`${rung}e${power}`)));
  }
  return rungs.filter((rung) => rung >= low && rung <= high && (!whole || Number.isInteger(rung)));
}

export function nearestIndex(values: readonly number[], wanted: number): number {
  const distances = values.map((value) => Math.abs(value - Math.min(wanted, Number.MAX_SAFE_INTEGER)));
  return distances.lastIndexOf(Math.min(...distances));
}
