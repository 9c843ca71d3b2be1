import { methodNamed } from '../../src/core/methods';
import { fill, h } from '../shell/dom';
import { fold } from '../shell/parts';
import type { Panel } from './panel';
import { findingsSection, readingSection } from './reading';

/** As in workspace.css: below this width the options stand above the charts, where every line counts. */
const NARROW = '(width < 720px)';

/** The method, its options, and how the file was read. */
export function sidebar(panel: Panel): HTMLElement {
  const { method, common, more } = panel.form;
  const roomy = !matchMedia(NARROW).matches;
  const about = h('dl', { class: 'about' });
  const describe = () => {
    const { captures, risk, suits } = methodNamed(panel.settings.options.method);
    const lines = Object.entries({ Captures: captures, Risk: risk, Suits: suits });
    fill(about, ...lines.map(([name, text]) => h('div', {}, h('dt', {}, name), h('dd', {}, text))));
  };
  describe();
  panel.watchers.push({ changed: describe });
  return h(
    'aside',
    { 'aria-label': 'Options' },
    h('div', { class: 'basics' }, method.element, common.element),
    fold('More options', false, more.element),
    fold('About this method', roomy, about),
    findingsSection(panel, roomy),
    readingSection(panel),
  );
}
