import { describeOptions } from '../../src/core/options/describe-options';
import { counted } from '../../src/core/wording';
import { describeBars } from '../charts/times';
import { fill } from '../shell/dom';
import { button } from '../shell/toolkit';
import { type Action, ACTIONS } from './actions';
import type { Panel } from './panel';

/** Says what the file holds, and offers the actions while the settings are sound. */
export function fillHeader(panel: Panel): void {
  const { shell } = panel;
  const running = new Set<Action>();
  const run = async (action: Action) => {
    if (running.has(action)) return;
    running.add(action);
    try {
      await shell.during(action.doing, action.run(panel));
    } catch (error) {
      shell.fail(error, () => void run(action));
    } finally {
      running.delete(action);
    }
  };
  const buttons = ACTIONS.map((action, index) => {
    const element = button(action.title, () => run(action), index === ACTIONS.length - 1 ? 'primary' : 'secondary');
    return Object.assign(element, { title: action.help, disabled: true });
  });
  fill(shell.actions, ...buttons);

  panel.watchers.push({
    opened(facts) {
      const symbols = facts.symbols > 1 && counted(facts.symbols, 'symbol');
      const parts = [describeBars(facts.bars, facts), symbols, facts.adjusted && 'adjusted prices'];
      fill(shell.subtitle, parts.filter(Boolean).join(' · '));
    },
    changed() {
      for (const each of buttons) each.disabled = !panel.sound;
      if (panel.scene) document.title = `${shell.fileName} · ${describeOptions(panel.scene.settings.options)}`;
    },
  });
}
