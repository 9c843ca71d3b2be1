import { seriesIndexOf } from '../../core/bars';
import type { Explanation } from '../../core/labelling/explanation';
import { type LabelClass, Outcome } from '../../core/labels';
import { formatOf } from '../../data/file-names';
import type { Selected, Subject } from './subject';
import { wallClock } from './wall-clock';

/** The event nearest to `bar` within `reach` bars, or else that bar; or the next event in a direction from it. */
export type EventQuery = { bar: number } & ({ reach: number } | { direction: 1 | -1 });

export interface LabelEvent extends Explanation {
  time: number;
  /** Null where the bar has no label. */
  label: { group: LabelClass; value: number; uniqueness: number; weight: number } | null;
  /** Its line in the source, from 1. Null where an editor cannot show the source as text. */
  line: number | null;
}

/** Null where there is no further event. Steps stay within the series, but follow a selection through all of them. */
export function findEvent(subject: Subject, query: EventQuery, isSelected?: Selected): LabelEvent | null {
  const { file, labels } = subject;
  const { series, close } = file.bars;
  const start = Math.min(Math.max(query.bar, 0), close.length - 1);
  const { from, to } =
    isSelected && 'direction' in query ? { from: 0, to: close.length } : series[seriesIndexOf(series, start)];
  const within = (bar: number) => bar >= from && bar < to;
  const isEvent = isSelected ?? ((bar: number) => labels.outcome[bar] >= Outcome.ambiguous);

  if ('direction' in query) {
    let bar = query.bar + query.direction;
    while (within(bar) && !isEvent(bar)) bar += query.direction;
    return within(bar) ? describe(subject, bar) : null;
  }
  for (let away = 0; away <= query.reach; away++) {
    const found = [start - away, start + away].find((bar) => within(bar) && isEvent(bar));
    if (found !== undefined) return describe(subject, found);
  }
  return describe(subject, start);
}

function describe({ file, labeller, options, labels, groups, groupOf }: Subject, bar: number): LabelEvent {
  const group = groups.at(groupOf[bar]);
  return {
    ...labeller.explain(bar, options, labels),
    time: wallClock(file, bar),
    label: group
      ? { group, value: labels.label[bar], uniqueness: labels.uniqueness[bar], weight: labels.weight[bar] }
      : null,
    line: formatOf(file.path) === 'csv' ? file.lineOfBar(bar) : null,
  };
}
