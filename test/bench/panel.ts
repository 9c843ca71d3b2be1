import { setTimeout as sleep } from 'node:timers/promises';
import packageExtension from '../editor/support/package-extension';
import { PanelPage } from '../editor/support/panel';
import { Workbench } from '../editor/support/workbench';
import { writeBars } from '../support/bars';
import { until } from '../support/until';
import { median, MILLION, ms, SMALL } from './measure';

const OPENINGS = 5;
const SLIDER_MOVES = 21;
const FRAMES = 120;

const slowFrame = (times) => times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)];
const frames = (times) => `${ms(median(times))} (${ms(slowFrame(times))})`;

/** The panel in a real editor, on three thousand bars and on a million. */
export async function* panel() {
  let vsix;
  const removeVsix = packageExtension({ provide: (_, file) => (vsix = file) });
  const editor = new Workbench();
  try {
    await editor.open({ vsix });
    // The first panel also pays for starting the extension.
    await PanelPage.open(editor, 'synthetic-daily.csv');
    const activation = await activationOf(editor);
    const [small, large] = [await measureFile(editor, SMALL), await measureFile(editor, MILLION)];
    yield ['In the editor', '3,000 bars', '1,000,000 bars'];
    yield ['Activation', Number.isNaN(activation) ? 'came after the editor took its marks' : ms(activation), ''];
    for (const name of Object.keys(small)) yield [name, small[name], large[name]];
  } finally {
    await editor.close();
    removeVsix();
  }
}

/** Loading the code and running `activate`, by the editor's marks. Its own total also counts the wait for other extensions. */
async function activationOf(editor) {
  const { page } = editor;
  await editor.command('Developer: Startup Performance');
  await page.locator('.view-line', { hasText: /System.Info/ }).click();
  const report = await until('the report on the clipboard', async () => {
    for (const key of 'ac') await page.keyboard.press(`ControlOrMeta+${key}`);
    return page.evaluate(() => navigator.clipboard.readText());
  });
  const numberAfter = (pattern) => Number(new RegExp(`${pattern}\\s*(\\d+)`).exec(report)?.[1]);
  const [before, after] = ['will', 'did'].map((when) => numberAfter(`${when}LoadExtensionCode/quantlabel.quantlabel`));
  return after - before + numberAfter('quantlabel.quantlabel +(?:\\| \\w+ +){2}\\|');
}

async function measureFile(editor, bars) {
  const name = `bars-${bars}.csv`;
  writeBars(editor.path(name), bars);
  const openings = [];
  for (let round = 0; round < OPENINGS; round++) openings.push(await timeOpening(editor, name));

  const page = await PanelPage.of(editor, name);
  const { frame } = page;
  await frame.evaluate('window.__name = (named) => named'); // tsx wraps named functions in this.
  await frame.evaluate(watchMessages);
  const slider = await frame.evaluate(timeSlider, SLIDER_MOVES);
  const zoom = await frame.evaluate(timeFrames, { gesture: 'zoom', frames: FRAMES });
  const pan = await frame.evaluate(timeFrames, { gesture: 'pan', frames: FRAMES });
  await page.button(/^Show all bars/).click();
  const sliderAllBars = await frame.evaluate(timeSlider, SLIDER_MOVES);
  const sweep = await frame.evaluate(timeSweep);
  return {
    'From the click to the charts': ms(median(openings)),
    'From a slider to the repaint': ms(median(slider)),
    'The same with all bars in view': ms(median(sliderAllBars)),
    'A frame of zoom (95th percentile)': frames(zoom),
    'A frame of pan (95th percentile)': frames(pan),
    'A sweep of 56 settings': ms(sweep),
    'Largest message to the page': `${Math.round((await frame.evaluate(() => window.largestMessage)) / 1000)} kB`,
  };
}

/** By the page's own clock, so that looking for the page takes nothing from it. */
async function timeOpening(editor, name) {
  await editor.command('View: Close All Editors');
  await editor.explorerMenu(name, 'Label This File');
  const clicked = Date.now();
  await sleep(3000);
  const { frame } = await PanelPage.of(editor, name);
  return (
    (await frame.evaluate(() => performance.timeOrigin + performance.getEntriesByName('drawn')[0].startTime)) - clicked
  );
}

// The rest runs in the page.

function watchMessages() {
  window.largestMessage = 0;
  window.addEventListener('message', ({ data }) => {
    let binary = 0;
    const text = JSON.stringify(data, (_, value) =>
      ArrayBuffer.isView(value) ? void (binary += value.byteLength) : value,
    );
    window.largestMessage = Math.max(window.largestMessage, text.length + binary);
  });
}

async function timeSlider(moves) {
  const slider = document.querySelector('aside [data-option=takeProfit] input[type=range]');
  const times = [];
  for (let move = 0; move < moves; move++) {
    await new Promise((rested) => setTimeout(rested, 150));
    const drawn = new Promise((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      observer.observe(document.body, { attributeFilter: ['data-drawn'] });
    });
    const start = performance.now();
    slider.valueAsNumber += move % 10 < 5 ? 1 : -1;
    slider.dispatchEvent(new Event('input'));
    await drawn;
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

async function timeSweep() {
  const start = performance.now();
  [...document.querySelectorAll('[role=tab]')].find((tab) => tab.textContent === 'Sweep').click();
  while (!document.querySelector('.sweep figure[aria-busy=false]')) await new Promise((later) => setTimeout(later, 10));
  return performance.now() - start;
}

/** The wheel goes from candles out to the whole file, and a quarter of the way back. The drag goes on from there. */
async function timeFrames({ gesture, frames }) {
  const canvas = document.querySelector('.price canvas');
  const { left, top, width } = canvas.getBoundingClientRect();
  const at = (x) => ({ clientX: left + x, clientY: top + 60, bubbles: true, cancelable: true, isPrimary: true });
  const point = (type, x) =>
    canvas.dispatchEvent(new PointerEvent(type, { ...at(x), buttons: 1, pointerType: 'mouse' }));
  const times = [];
  if (gesture === 'pan') point('pointerdown', 0);
  await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    if (gesture === 'pan') point('pointermove', (frame * (width - 80)) / frames);
    else canvas.dispatchEvent(new WheelEvent('wheel', { ...at(width * 0.8), deltaY: frame < frames * 0.9 ? 12 : -24 }));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  if (gesture === 'pan') point('pointerup', width - 80);
  return times;
}
