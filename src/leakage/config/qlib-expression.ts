/** How many bars ahead a qlib expression reads: `Ref($close, -5)` reads 5, and nested calls add up. */
export function reachOfExpression(expression: string): number {
  // For each open bracket: the furthest bar read within it so far.
  const open = [{ isRef: false, reach: -Infinity }];
  for (const [token, name, shift] of expression.matchAll(/\b(\w+)\s*\(|\(|\$\w+|(?:,\s*([+-]?\s*\d+)\s*)?\)/g)) {
    let reach = 0;
    if (token.endsWith('(')) {
      open.push({ isRef: name === 'Ref', reach: -Infinity });
      continue;
    }
    if (token.endsWith(')') && open.length > 1) {
      const [call] = open.splice(-1);
      reach = call.reach - (call.isRef && shift ? Number(shift.replace(/\s/g, '')) : 0);
    }
    const outer = open[open.length - 1];
    outer.reach = Math.max(outer.reach, reach);
  }
  return Math.max(open[0].reach, 0);
}
