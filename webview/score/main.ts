import { InputError } from '../../src/core/input-error';
import type { ScoreSettings } from '../../src/engine/scoring/requests';
import { fill, h } from '../shell/dom';
import { ask, isCancelled, kept } from '../shell/host';
import { paced } from '../shell/paced';
import { Shell } from '../shell/shell';
import { button } from '../shell/toolkit';
import { ScoreControls } from './controls';
import { Scorecard } from './scorecard';

const settings = kept<ScoreSettings>('settings', { reading: {}, options: {} });
const rescore = paced(attempt);
const shell = new Shell(rescore);
const controls = new ScoreControls(settings, rescore);
const card = new Scorecard();
let attempts = 0;

async function attempt(): Promise<void> {
  const mine = ++attempts;
  try {
    const facts = await shell.during('Reading', ask('predictions', settings.value));
    controls.fit(facts);
    const report = await shell.during('Scoring', ask('score', settings.value));
    if (mine !== attempts) return;
    shell.clear();
    controls.complain();
    controls.show(report);
    card.show(report, facts);
    fill(shell.subtitle, report.summary).title = report.summary;
    document.title = shell.fileName;
    shell.drawn();
  } catch (error) {
    if (mine === attempts && !isCancelled(error)) fail(error);
  }
}

/** A question goes in the banner, and a fault beside its control where there are figures to keep. */
function fail(error: unknown): void {
  card.element.classList.add('stale');
  shell.clear();
  if (!(error instanceof InputError)) return shell.fail(error);
  const { message, option, choices } = controls.withTitles(error);
  if (option && choices) shell.inquire(message, choices, (value) => controls.set(option, value));
  else if (!document.body.dataset.drawn || !controls.complain(error)) shell.fail(new Error(message));
}

function picker(title: string, question: string, companion: 'recipe' | 'prices'): HTMLElement {
  const pick = async () => {
    const path = await ask('pickFile', { question });
    if (path === null) return;
    settings.value = { ...settings.value, [companion]: path };
    rescore();
  };
  return Object.assign(button(title, pick), { title: question });
}

const reset = button('Reset', () => {
  settings.value = { reading: {}, options: {} };
  rescore();
});
reset.title = "Go back to the labels' own barriers, and to what is found in the file.";
fill(
  shell.actions,
  picker('Recipe…', 'Which recipe made these labels?', 'recipe'),
  picker('Prices…', 'Which file has all the bars?', 'prices'),
  reset,
);
document.body.append(h('div', { class: 'workspace' }, controls.element, card.element));
rescore();
