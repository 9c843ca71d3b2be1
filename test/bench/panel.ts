import { writeBars } from '../support/bars';
import packageExtension from '../editor/support/package-extension';
import { Workbench } from '../editor/support/workbench';

const OPENINGS = 3;
const SLIDER_MOVES = 21;
const FRAMES = 120;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
const median = (values) => quantile(values, 0.5);

/**
 * Times the panel in a real editor, in milliseconds, on three thousand bars and on a million:
 * from the click in the Explorer to the charts, from a slider's move to the repaint of all that is in view,
 * and from frame to frame under the wheel and under a drag. Also the largest message to the page, in bytes.
 */
export async function measurePanel() {
  let vsix;
  const removeVsix = packageExtension({ provide: (_, file) => (vsix = file) });
  const editor = new Workbench();
  try {
    await editor.open({ vsix });
    // The first panel also pays for starting the extension.
    await timeOpening(editor, 'synthetic-daily.csv');
    return { small: await measureFile(editor, 3000), large: await measureFile(editor, 1_000_000) };
  } finally {
    await editor.close();
    removeVsix();
  }
}

async function measureFile(editor, bars) {
  const name = `bars-${bars}.csv`;
  writeBars(editor.path(name), bars);
  const openings = [];
  for (let round = 0; round < OPENINGS; round++) openings.push(await timeOpening(editor, name));

  const frame = await editor.webviewFrame();
  await frame.evaluate(watchMessages);
  const slider = await frame.evaluate(timeSlider, SLIDER_MOVES);
  const zoom = await frame.evaluate(timeFrames, { gesture: 'zoom', frames: FRAMES });
  const pan = await frame.evaluate(timeFrames, { gesture: 'pan', frames: FRAMES });
  await frame.getByRole('button', { name: 'Show all bars' }).click();
  const sliderAllBars = await frame.evaluate(timeSlider, SLIDER_MOVES);
  return {
    bars,
    open: median(openings),
    slider: median(slider),
    sliderAllBars: median(sliderAllBars),
    zoomFrame: median(zoom),
    zoomFrame95: quantile(zoom, 0.95),
    panFrame: median(pan),
    panFrame95: quantile(pan, 0.95),
    largestMessageBytes: await frame.evaluate(() => window.largestMessage),
  };
}

async function timeOpening(editor, name) {
  await editor.command('View: Close All Editors');
  await editor.explorerMenu(name, 'Label This File');
  const start = performance.now();
  await (await editor.webviewFrame('header')).locator('body[data-drawn]').waitFor();
  return performance.now() - start;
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
