import type { Finding, Fix } from '../finding';
import type { Facts } from '../python/analysis/facts';
import { child, lastName, type Node, placeOf, textOf } from '../python/syntax/node';
import { leadOf } from '../python/values/data';
import type { Comparison } from '../python/values/lead';
import { asOperand, insertAfter, replace } from './fixes/edits';
import { horizonPlaces } from './reporting';
import type { Rule } from './rule';

const rule = 'unknown-as-class';

export const unknownAsClass: Rule = {
  id: rule,
  severity: 'information',
  summary: 'Rows whose future is unknown are given a class.',
  find,
};

function find({ trace, cells }: Facts): Finding[] {
  const fitted = trace.trainings.filter(({ evidence }) => evidence === 'fit').map(({ data }) => leadOf(data));
  // Where the model is seen, other columns that are named like labels are not its labels.
  const labels = fitted.some(Boolean) ? new Set(fitted) : trace.labels;
  return [...labels].flatMap((lead): Finding[] => {
    if (typeof lead?.tail !== 'object' || !lead.bars) return [];
    const { bars, tail, within } = lead;
    const isHere = cells.some(({ cell }) => cell === tail.node.cell);
    if (!isHere || (within.source.handledTail ?? 0) >= bars) return [];
    const [rows, them] = bars === 1 ? ['row has', 'it'] : [`${bars} rows have`, 'them'];
    const message = `The last ${rows} no future to compare, but this gives ${them} a class: an empty value compares as False.`;
    const related = horizonPlaces({ ...lead, bars });
    return [
      {
        rule,
        severity: 'information',
        place: placeOf(tail.node),
        message,
        horizon: bars,
        gap: null,
        related,
        fixes: leaveEmpty(tail),
      },
    ];
  });
}

/** For `(a > b).astype(int)` and `np.where(a > b, 1, 0)`. */
function leaveEmpty({ node, future }: Comparison): Fix[] {
  const title = 'Leave those labels empty';
  const known = `${asOperand(future)}.notna()`;
  if (/\bnp\.|\.values|to_numpy/.test(textOf(future)) && !/np\.log/.test(textOf(future))) return [];
  const method = node.parent?.type === 'parenthesized_expression' ? node.parent.parent : undefined;
  if (method?.type === 'attribute' && lastName(method) === 'astype' && method.parent?.type === 'call') {
    return [{ title, edits: [insertAfter(method.parent, `.where(${known})`)] }];
  }
  const call: Node | undefined = node.parent?.type === 'argument_list' ? node.parent.parent : undefined;
  const numpy = call && /^(\w+)\.where$/.exec(textOf(child(call, 'function')))?.[1];
  if (
    !call ||
    (numpy !== 'np' && numpy !== 'numpy') ||
    node.parent?.children[0] !== node ||
    /["']\s*\)$/.test(textOf(call))
  )
    return [];
  return [{ title, edits: [replace(call, `${numpy}.where(${known}, ${textOf(call)}, ${numpy}.nan)`)] }];
}
