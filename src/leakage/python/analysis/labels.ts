import type { Origin } from '../syntax/node';
import { labelLeads } from '../tables/columns';
import { offsetLead } from '../tables/positions';
import type { Trace, Training } from '../trace';
import { type Data, leadOf } from '../values/data';
import { furthest, type Lead, likeliest } from '../values/lead';
import { isLabelName, isOutcomeName } from '../values/names';
import { type Cut, newRows, type Rows } from '../values/rows';

/** A horizon that the user states, in a comment or, without an origin, in a setting. */
export interface StatedHorizon {
  bars: number;
  origin?: Origin;
}

/** What a model learns, where that looks ahead by a known number of bars, or by Infinity for a `share` of the table. */
export type Label = Omit<Lead, 'bars' | 'origin'> & StatedHorizon & { isStated?: boolean };

/** This much of any table that is worth training on is more than a bar. */
const MIN_SHARE = 0.005;

export function labelOf(training: Training, trace: Trace, stated: StatedHorizon | undefined): Label | undefined {
  const { data, evidence } = training;
  const lead = inferredLead(training, trace) ?? rememberedLead(training, trace);
  if (lead?.bars) return { ...lead, bars: lead.bars };
  const isUnknown = lead ?? (evidence !== 'part' && !data.isPresent && data.rows.source.origin !== 'timeless');
  if (isUnknown && stated) return { ...stated, within: lead?.within ?? wholeOf(data), isStated: true };
  return lead?.share && lead.share >= MIN_SHARE ? { ...lead, bars: Infinity } : undefined;
}

function inferredLead({ evidence, data, features }: Training, trace: Trace): Lead | undefined {
  if (evidence === 'part') {
    const named = labelLeads(data, [isLabelName]);
    const picked = named.filter((lead) => trace.picked.has(lead));
    return (picked.length > 0 ? picked : named).reduce<Lead | undefined>(furthest, undefined);
  }
  const lead = data.columns && !data.isClosed ? (likeliest(labelLeads(data)) ?? data.lead) : leadOf(data);
  // `X = c[:-h]` with `y = c[h:]`.
  return lead ?? (features?.rows.source === data.rows.source ? offsetLead(data.rows, features.rows) : undefined);
}

const wholeOf = ({ rows }: Data): Rows => ({ source: rows.source, cuts: [] });

/**
 * Labels may reach a model by a way that was not followed: through a file, or a caller in another module. They are
 * then what the document sets under the same name.
 */
function rememberedLead({ evidence, data }: Training, trace: Trace): Lead | undefined {
  const { source } = data.rows;
  const isFromElsewhere = ({ within }: Lead) => within.source !== source && !within.cuts.some(isSplit);
  const named = (test: (name: string) => boolean) =>
    [...trace.leads].filter(([name, lead]) => test(name) && isFromElsewhere(lead)).map(([, lead]) => lead);
  if (data.isPresent || source.origin === 'timeless' || data.name === undefined) return undefined;
  let leads = evidence === 'part' ? [] : named((name) => name === data.name);
  const isSuppliedLabel =
    source.origin === 'parameter' && (evidence === 'part' ? isTableName(data) : isLabelName(data.name));
  if (leads.length === 0 && isSuppliedLabel) leads = named(isLabelName);
  if (leads.length === 0 && isSuppliedLabel && evidence !== 'part') leads = named(isOutcomeName);
  const lead = likeliest(leads);
  return lead && { ...lead, within: wholeOf(data) };
}

const isTableName = ({ name }: Data) => /^(df|data|dataset|frame|panel)$/.test(name ?? '');

const isSplit = ({ kind }: Rows['cuts'][number]) => kind === 'fold' || kind === 'stride';

/** For a splitter whose labels were not seen: the document's last. One that is put to use needs a surer name. */
export function lastLabel(trace: Trace, stated: StatedHorizon | undefined, isUsed: boolean): Label | undefined {
  const tests = isUsed ? [isLabelName] : [isLabelName, isOutcomeName, () => trace.trainings.length === 0];
  const whole = [...trace.leads].filter(([, { within }]) => within.cuts.every(({ kind }) => kind !== 'fold'));
  const lead = tests.map((test) => whole.findLast(([name]) => test(name))?.[1]).find(Boolean);
  return lead?.bars ? { ...lead, bars: lead.bars } : stated && { ...stated, within: newRows(), isStated: true };
}

/** Labels that were computed within a part cannot read beyond it. */
export const isWithin = (label: Label, cut: Cut) => label.within.cuts.some(({ key }) => key === cut.key);
