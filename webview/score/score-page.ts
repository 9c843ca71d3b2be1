import { InputError } from '../../src/core/input-error';
import type { OptionTable } from '../../src/core/options/option';
import type { Companions } from '../../src/engine/scoring/report';
import type { ScoreSettings } from '../../src/engine/scoring/requests';
import { fill, h } from '../shell/dom';
import { ask, isCancelled, kept } from '../shell/host';
import { paced } from '../shell/paced';
import { Shell } from '../shell/shell';
import { button } from '../shell/toolkit';
import { PICKERS, ScoreControls } from './controls';
import { Scorecard } from './scorecard';

const UNSET: ScoreSettings = { reading: {}, options: {} };

/** Keeps the scorecard in step with the controls. When settings fail, the last good figures stay, faded. */
export class ScorePage {
  readonly rescore = paced(() => this.attempt());
  private readonly settings = kept('settings', UNSET);
  private readonly shell = new Shell(this.rescore);
  private readonly card = new Scorecard();
  private readonly controls: ScoreControls;
  private attempts = 0;

  constructor(readingOptions: OptionTable) {
    this.controls = new ScoreControls(this.settings, readingOptions, this.rescore);
    const reset = button('Reset', () => this.change(UNSET));
    reset.title = "Go back to the labels' own barriers, and to what is found in the file.";
    fill(this.shell.actions, this.picker('recipe'), this.picker('prices'), reset);
    document.body.append(h('div', { class: 'workspace' }, this.controls.element, this.card.element));
  }

  private change(settings: ScoreSettings): void {
    this.settings.value = settings;
    this.rescore();
  }

  private picker(companion: keyof Companions): HTMLElement {
    const { title, question } = PICKERS[companion];
    const pick = async () => {
      const path = await ask('pickFile', { question });
      if (path !== null) this.change({ ...this.settings.value, [companion]: path });
    };
    return Object.assign(button(title, pick), { title: question });
  }

  private async attempt(): Promise<void> {
    const { shell, controls, settings } = this;
    const attempt = ++this.attempts;
    try {
      const facts = await shell.during('Reading', ask('predictions', settings.value));
      controls.fit(facts);
      const report = await shell.during('Scoring', ask('score', settings.value));
      if (attempt !== this.attempts) return;
      shell.clear();
      controls.complain();
      controls.show(report);
      const notes = report.notes.map((note) => ({ ...note, message: controls.titled(note.message) }));
      this.card.show({ ...report, notes }, facts);
      fill(shell.subtitle, report.summary).title = report.summary;
      shell.drawn();
    } catch (error) {
      if (attempt === this.attempts && !isCancelled(error)) this.fail(error);
    }
  }

  /** A question goes in the banner, and a fault beside its control where there are figures to keep. */
  private fail(error: unknown): void {
    const { shell, controls } = this;
    this.card.element.classList.add('stale');
    shell.clear();
    if (!(error instanceof InputError)) return shell.fail(error);
    const { message, option, choices } = controls.withTitles(error);
    if (option && choices) shell.inquire(message, choices, (value) => controls.set(option, value));
    else if (!document.body.dataset.drawn || !controls.complain(error))
      shell.fail(new Error(controls.titled(error.message)));
  }
}
