import { compareView } from '../compare/compare-view';
import { distributionView } from '../distribution/distribution-view';
import { foldsView } from '../folds/folds-view';
import { overlapView } from '../overlap/overlap-view';
import type { PriceView } from '../price/price-view';
import { kept } from '../shell/host';
import { tabs } from '../shell/toolkit';
import { sweepView } from '../sweep/sweep-view';
import type { Panel, View } from './panel';

/** A tab's view. `hide` tells one that works on by itself to stop. */
export type TabView = View & { hide?(): void };

const TABS: Record<string, (panel: Panel, price: PriceView) => TabView> = {
  Distribution: distributionView,
  Overlap: overlapView,
  Folds: foldsView,
  Compare: compareView,
  Sweep: sweepView,
};

/** Only the tab in front is kept up to date. */
export function tabbedView(panel: Panel, price: PriceView): View {
  const pages = Object.entries(TABS).map(([title, create]) => ({ title, view: create(panel, price) }));
  const chosen = kept('tab', pages[0].title);
  const front = () => pages.find(({ title }) => title === chosen.value) ?? pages[0];
  const bring = (index: number) => {
    if (pages[index] === front()) return;
    front().view.hide?.();
    chosen.value = pages[index].title;
    void panel.run('Counting', (scene) => front().view.refresh(scene));
  };
  const contents = pages.map(({ title, view }) => ({ title, element: view.element }));
  return {
    element: tabs('Views of the labels', contents, pages.indexOf(front()), bring),
    refresh: (scene) => front().view.refresh(scene),
  };
}
