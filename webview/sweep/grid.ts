import { methodNamed } from '../../src/core/methods';
import { formatDistance, parseDistance } from '../../src/core/options/distance';
import { formatHorizon, parseHorizon } from '../../src/core/options/horizon';
import type { OptionValue } from '../../src/core/options/option';
import type { LabelOptions } from '../../src/core/options/shared-options';
import type { FileFacts } from '../../src/engine/views/facts';
import { significant } from '../shell/numbers';

const WIDTHS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3];
const HORIZONS = [0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 50];
const MOST_HORIZONS = 8;

/** One row or column: what it sets, and how that reads. */
export interface Step {
  name: string;
  values: Record<string, OptionValue>;
}

/** Settings around some options: wider and narrower down the rows, longer and shorter along the columns. */
export interface Grid {
  base: LabelOptions;
  rowTitle: string;
  rows: Step[];
  columns: Step[];
}

export function gridAround(base: LabelOptions, usualMove: FileFacts['usualMove']): Grid {
  const { size, unit } = parseHorizon(base.horizon);
  const sizes = HORIZONS.map((factor) => (factor === 1 ? size : Math.max(1, Math.round(size * factor))));
  const horizons = [...new Set(sizes)].slice(0, MOST_HORIZONS).map((each) => formatHorizon({ size: each, unit }));
  return {
    base,
    ...widthsOf(base, usualMove),
    columns: horizons.map((horizon) => ({ name: horizon, values: { horizon } })),
  };
}

export function optionsAt({ base, rows, columns }: Grid, row: number, column: number): LabelOptions {
  return { ...base, ...rows[row].values, ...columns[column].values };
}

/** Where `options` are on the grid, if they are. */
export function cellOf(grid: Grid, options: LabelOptions): { row: number; column: number } | undefined {
  const agrees = ({ values }: Pick<Step, 'values'>) =>
    Object.entries(values).every(([name, value]) => options[name] === value);
  const [row, column] = [grid.rows.findIndex(agrees), grid.columns.findIndex(agrees)];
  if (row < 0 || column < 0) return undefined;
  const there = optionsAt(grid, row, column);
  return Object.keys({ ...there, ...options }).every((name) => there[name] === options[name])
    ? { row, column }
    : undefined;
}

/** Barriers widen together and keep their ratio. A method without distances varies its own measure of "enough". */
function widthsOf(base: LabelOptions, usualMove: FileFacts['usualMove']): Pick<Grid, 'rowTitle' | 'rows'> {
  const varied = Object.entries(methodNamed(base.method).options).filter(
    ([name, { kind, common }]) => common && (kind === 'number' || (kind === 'distance' && base[name] !== 'none')),
  );
  if (varied.length === 0) return { rowTitle: '', rows: [{ name: '', values: {} }] };

  const scaled = (value: OptionValue | undefined, step: number): OptionValue => {
    const { size, unit } = typeof value === 'number' ? { size: value, unit: undefined } : parseDistance(String(value));
    // Nothing can be scaled from 0, so the rows rise from there by what a bar usually moves.
    const wanted =
      size > 0 ? size * WIDTHS[step] : step === 0 ? 0 : WIDTHS[step - 1] * (unit ? significant(usualMove[unit], 1) : 2);
    const rounded = wanted === size ? size : significant(wanted, 3);
    return unit ? formatDistance({ size: rounded, unit }) : rounded;
  };
  const rows = WIDTHS.map((_, step) => {
    const values = Object.fromEntries(varied.map(([name]) => [name, scaled(base[name], step)]));
    return { name: [...new Set(Object.values(values))].join(' / '), values };
  });
  return { rowTitle: varied.map(([, { title }]) => title).join(' / '), rows };
}
