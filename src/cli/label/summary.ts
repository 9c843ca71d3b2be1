import path from 'node:path';
import { adviceOn } from '../../core/advice';
import { REASONS } from '../../core/labelling/explanation';
import type { OutcomeName } from '../../core/labels';
import { notableOptions } from '../../core/options/describe-options';
import { flagOf } from '../../core/options/option';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Summary } from '../../core/summary';
import { counted, formatCount, formatShare } from '../../core/wording';
import type { JobReport } from '../../engine/jobs';
import { columns, describeNote } from '../terminal';

export function describeReport({ source, output, recipe, options, bars, symbols, notes, summary }: JobReport): string {
  const size = counted(bars, 'bar') + (symbols > 1 ? ` of ${counted(symbols, 'symbol')}` : '');
  return [
    `${shown(source)}: ${size}, ${asFlags(options)}`,
    ...columns(outcomeRows(summary), 'lrl').map((line) => `  ${line}`),
    ...(summary.labelled > 0 ? [describeOverlap(summary)] : []),
    ...notes.map(describeNote),
    ...adviceOn(summary).map((advice) => `Advice: ${advice}`),
    ...(output && recipe ? [`Wrote ${shown(output)} and ${shown(recipe)}`] : []),
  ].join('\n');
}

/** A recipe gives absolute paths, which are long to read. */
function shown(file: string): string {
  const relative = path.relative('.', file);
  return relative.startsWith('..') ? file : relative;
}

function asFlags(options: LabelOptions): string {
  const flags = notableOptions(options).map(
    ([name]) => flagOf(name) + (options[name] === true ? '' : ` ${options[name]}`),
  );
  return [options.method, ...flags].join(' ');
}

function outcomeRows({ classes, outcomes, labelled }: Summary): string[][] {
  const share = (count: number) => (labelled > 0 ? formatShare(count / labelled).padStart(6) : '');
  const counts = Object.entries(outcomes) as [OutcomeName, number][];
  const withLabel =
    classes.length > 0
      ? classes.map(({ name, value, count }) => [name, formatCount(count), `${share(count)}  label ${value}`])
      : counts.filter(([name]) => !REASONS[name]).map(([name, count]) => [name, formatCount(count), share(count)]);
  const without = counts.filter(([name]) => REASONS[name]);
  return [
    ...withLabel,
    ...without.map(([name, count]) => [name, formatCount(count), `        no label: ${REASONS[name]}`]),
  ];
}

function describeOverlap({ labelled, effectiveSampleSize, lookAhead }: Summary): string {
  const size = `${counted(labelled, 'label')}, with an effective sample size of ${formatCount(Number(effectiveSampleSize.toFixed(1)))}.`;
  return `${size} Leave a gap of ${counted(lookAhead, 'bar')} or more between training and test.`;
}
