/**
 * How many labels cover each bar of `from .. from + into.length`. A label covers the bars after its own, up to its end.
 * Labels stay within their series, so series need no telling apart.
 */
export function countConcurrency(span: Int32Array, longestSpan: number, from: number, into: Int32Array): Int32Array {
  const count = into.length;
  // First each entry counts the labels that no longer cover it.
  into.fill(0);
  let live = 0;
  for (let bar = Math.max(from - longestSpan, 0); bar < from; bar++) {
    const after = bar + span[bar] + 1 - from;
    if (after <= 0) continue;
    live++;
    if (after < count) into[after]++;
  }
  for (let index = 0; index < count; index++) {
    live -= into[index];
    into[index] = live;
    // A bar without a label starts and ends one at once, which spares the processor a guess.
    const after = index + span[from + index] + 1;
    live++;
    if (after < count) into[after]++;
  }
  return into;
}
