import { PriceView } from '../price/price-view';
import { h } from '../shell/dom';
import { ask } from '../shell/host';
import { Shell } from '../shell/shell';
import { splitter } from '../shell/splitter';
import { fillHeader } from './header';
import { Panel } from './panel';
import { sidebar } from './sidebar';
import { tabbedView } from './tabs';

let panel: Panel | undefined;
const shell = new Shell(() => void start());

async function start(): Promise<void> {
  const { settings, readingOptions } = await ask('start', null);
  panel ??= layOut(new Panel(shell, settings, readingOptions));
  panel.reload(settings);
}

function layOut(panel: Panel): Panel {
  const price = new PriceView(panel);
  const tabs = tabbedView(panel, price);
  const views = h('main');
  views.append(price.element, splitter(views, 'Height of the price chart', 0.56), tabs.element);
  panel.views.push(price, tabs);
  fillHeader(panel);
  document.body.append(h('div', { class: 'workspace' }, sidebar(panel), views));
  return panel;
}

void start();
