import { InputError } from '../../src/core/input-error';
import { optionsOf, methodOf, resolveOptions } from '../../src/core/options/label-options';
import type { LabelOptions } from '../../src/core/options/shared-options';
import type { Cell } from '../../src/engine/views/comparison';
import { Figure } from '../charts/figure';
import { withTitles } from '../controls/option-form';
import type { Panel, Scene } from '../panel/panel';
import type { TabView } from '../panel/tabs';
import { fill, h, onKeys } from '../shell/dom';
import { ask, kept } from '../shell/host';
import { clamp } from '../shell/numbers';
import { button, dropdown } from '../shell/toolkit';
import { cellOf, type Grid, gridAround, optionsAt } from './grid';
import { describeCell, type HeatMap, heatMapDrawing, type Result } from './heat-map';
import { MEASURES } from './measures';

/** A slider in motion would start a new sweep at each stop. */
const SETTLE_MS = 150;

/** Labels the file again for each width and horizon around the settings, and shows the results as they come. */
export function sweepView(panel: Panel): TabView {
  const figure = new Figure('Sweep');
  const { canvas } = figure.frame;
  const chosen = kept('sweep measure', MEASURES[0].title);
  const help = h('p', { class: 'muted' });
  const progress = h('p', { class: 'muted progress' });
  const spoken = h('p', { class: 'spoken', 'aria-live': 'polite' });
  const choices = MEASURES.map(({ title }) => ({ value: title, label: title }));
  const measures = dropdown('Measure', choices, (title) => ((chosen.value = title), draw()));
  let sweep: { grid: Grid; scene: Scene; results: Map<string, Result> } | undefined;
  let cursor: Cell | undefined;
  let round = 0;
  let frame: number | undefined;

  function mapOf({ grid, scene, results }: NonNullable<typeof sweep>): HeatMap {
    const known = [...results.values()].find((result) => typeof result === 'object');
    const fitting = MEASURES.filter((measure) => !known || measure.of(known) !== null);
    return {
      grid,
      cursor,
      current: cellOf(grid, scene.settings.options),
      measure: fitting.find(({ title }) => title === chosen.value) ?? fitting[1],
      resultAt: (row, column) => results.get(`${row} ${column}`),
      pick: ({ row, column }) => panel.form.edit({ ...grid.rows[row].values, ...grid.columns[column].values }),
    };
  }

  function draw(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    if (!sweep) return;
    const map = mapOf(sweep);
    const cells = map.grid.rows.length * map.grid.columns.length;
    measures.set(map.measure.title);
    fill(help, map.measure.help);
    fill(
      progress,
      sweep.results.size < cells
        ? `${sweep.results.size} of ${cells} settings tried…`
        : 'Click a cell to take its settings.',
    );
    figure.element.ariaBusy = String(sweep.results.size < cells);
    figure.show(heatMapDrawing(map));
  }

  /** One request a cell, nearest first, so that the price chart gets its turn in between. */
  async function fillIn(mine: number): Promise<void> {
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    if (!sweep || mine !== round) return;
    const { grid, scene, results } = sweep;
    const centre = cellOf(grid, scene.settings.options) ?? { row: 0, column: 0 };
    const distance = ({ row, column }: Cell) => Math.hypot(row - centre.row, column - centre.column);
    const cells = grid.rows.flatMap((_, row) => grid.columns.map((_, column) => ({ row, column })));
    for (const { row, column } of cells.sort((a, b) => distance(a) - distance(b))) {
      if (mine !== round) return;
      if (results.has(`${row} ${column}`)) continue;
      results.set(`${row} ${column}`, await trial(scene, optionsAt(grid, row, column)));
      frame ??= requestAnimationFrame(draw);
    }
  }

  /** The grid stays while the settings are on it, so that a click does not move the map from under the hand. */
  async function refresh(scene: Scene, recentre = false): Promise<void> {
    const mine = ++round;
    await scene.summary;
    if (mine !== round) return;
    const { options } = scene.settings;
    const stays = !recentre && sweep?.scene.facts === scene.facts && cellOf(sweep.grid, options);
    sweep =
      stays && sweep
        ? { ...sweep, scene }
        : { grid: gridAround(options, scene.facts.usualMove), scene, results: new Map() };
    if (!stays) cursor = undefined;
    draw();
    fillIn(mine).catch((error: unknown) => panel.shell.fail(error));
  }

  const move = (down: number, right: number) => () => {
    if (!sweep) return;
    const map = mapOf(sweep);
    const { row, column } = cursor ?? map.current ?? { row: 0, column: 0 };
    const within = (index: number, { length }: unknown[]) => clamp(index, 0, length - 1);
    cursor = { row: within(row + down, map.grid.rows), column: within(column + right, map.grid.columns) };
    fill(spoken, describeCell(map, cursor).join('. '));
    draw();
  };
  Object.assign(canvas, {
    tabIndex: 0,
    role: 'application',
    ariaDescription: 'Arrow keys move, and Enter takes the settings.',
  });
  canvas.addEventListener('blur', () => ((cursor = undefined), draw()));
  onKeys(canvas, {
    ArrowUp: move(1, 0),
    ArrowDown: move(-1, 0),
    ArrowLeft: move(0, -1),
    ArrowRight: move(0, 1),
    Enter: () => sweep && cursor && mapOf(sweep).pick(cursor),
  });

  const recentre = button('Centre on these settings', () => panel.run('Sweeping', (scene) => refresh(scene, true)));
  const side = h('div', { class: 'side' }, measures.element, help, progress, recentre, spoken);
  return { element: h('div', { class: 'view sweep' }, figure.element, side), refresh, hide: () => round++ };
}

async function trial({ settings: { reading } }: Scene, options: LabelOptions): Promise<Result> {
  try {
    return await ask('trial', { reading, options: resolveOptions(options) });
  } catch (error) {
    if (error instanceof InputError) return withTitles(error, optionsOf(methodOf(options))).message;
    throw error;
  }
}
