import type { Fix } from '../../finding';
import type { Facts } from '../../python/analysis/facts';
import type { Boundary } from '../../python/analysis/gaps';
import type { Split } from '../../python/analysis/split';
import { child, type Node, textOf } from '../../python/syntax/node';
import { asOperand, type Edit, insertAfter, insertStatementAfter, replace, setArguments } from './edits';
import { bracketed, spellGap } from './spelling';

export function widenGap(split: Split, facts: Facts): Fix[] {
  const { splitter, boundary, site } = split;
  if (boundary) return endEarlier(split, boundary, facts);
  const remedy = splitter?.remedy;
  if (remedy?.kind === 'trim-outputs') return trimOutputs(split, 'Drop', []);
  const text = remedy?.kind === 'set-gap' && spellGap(split, remedy.extra);
  if (!text) return [];
  const edits = setArguments(
    site.node,
    remedy.parameters.map((parameter) => ({ ...parameter, text })),
  );
  return edits.length > 0
    ? [{ title: `Set ${remedy.parameters.map(({ name }) => `${name}=${text}`).join(', ')}`, edits }]
    : [];
}

/** `train_test_split` has no gap, so the rows come off its training outputs. */
export function trimOutputs(split: Split, verb: string, edits: Edit[]): Fix[] {
  const assignment = split.site.node.parent;
  const targets = assignment?.type === 'assignment' ? (child(assignment, 'left')?.children ?? []) : [];
  const rows = spellGap(split);
  const isPlain = targets.length >= 2 && targets.every(({ type }) => type === 'identifier' || type === 'attribute');
  if (!rows || !isPlain || assignment?.parent?.type !== 'expression_statement') return [];
  const names = targets
    .filter((_, at) => at % 2 === 0)
    .map(textOf)
    .filter((name) => name !== '_');
  const line = `${names.join(', ')} = ${names.map((name) => `${name}[:-${bracketed(rows)}]`).join(', ')}`;
  const title = `${verb} the last ${bracketed(rows)} training rows`;
  return names.length > 0 ? [{ title, edits: [...edits, insertStatementAfter(assignment.parent, line)] }] : [];
}

/** Ends the training part earlier, in each place that cuts it: `X[:k]` and `y[:k]` must stay as long as each other. */
function endEarlier(split: Split, { end, start }: Boundary, { trace }: Facts): Fix[] {
  const { gap, label, rowsPerBar, barsPerRow } = split;
  // A test part that is worked out from the training part would move along with it.
  const isTied = (end.measuredAt ?? Infinity) <= start.site.moment || end.site.node === start.site.node;
  if (isTied || rowsPerBar === 'several' || (end.kind === 'times' && rowsPerBar !== 1)) return [];
  const missing = Math.ceil((label.bars * rowsPerBar - gap) / barsPerRow);
  const rows = bracketed((gap === 0 && spellGap(split)) || `${missing}`);
  const alike = trace.cuts.filter(({ key, site }) => key === end.key && site.scope === end.site.scope && !site.entry);
  const edits = new Map<Node, Edit>();
  for (const cut of [end, ...alike]) {
    const stop = cut.kind === 'positions' ? cut.stopNode : undefined;
    const { node } = cut.site;
    if (stop)
      edits.set(
        stop,
        replace(stop, `${/^(binary|unary)_/.test(stop.type) ? textOf(stop) : asOperand(stop)} - ${rows}`),
      );
    else if (cut.kind === 'times') edits.set(node, insertAfter(node, `[:-${rows}]`));
  }
  return edits.size > 0
    ? [{ title: `End the training part ${rows} ${rows === '1' ? 'row' : 'rows'} earlier`, edits: [...edits.values()] }]
    : [];
}
