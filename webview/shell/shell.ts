import type { InputError } from '../../src/core/input-error';
import { type Child, fill, h } from './dom';
import { ask, isCancelled, listeners } from './host';
import { icon } from './icons';
import { button } from './toolkit';

/** Work that is over sooner shows no progress, which would only flicker. */
const QUIET_MS = 400;

/** What every page has: a header with the file's name and the actions, progress with Cancel, and a place for faults. */
export class Shell {
  readonly subtitle = h('span', { class: 'subtitle' });
  readonly actions = h('div', { class: 'actions' });
  /** Shown at the top of the page, unless the page puts it elsewhere. */
  readonly banner = h('div', { class: 'banner', role: 'alert', hidden: true });
  private readonly heading = h('h1');
  private readonly doing = h('span');
  private readonly bar = h('progress', { 'aria-label': 'Progress' });
  private readonly status = h('div', { class: 'status', role: 'status', hidden: true });
  private readonly running = new Set<object>();
  private paints = 0;

  /** `reload` runs when the file has changed, and when the user tries again after a fault. */
  constructor(private readonly reload: () => void) {
    fill(
      this.status,
      this.doing,
      this.bar,
      button('Cancel', () => this.cancel()),
    );
    const header = h('header', {}, this.heading, this.subtitle, this.actions, this.status);
    document.body.append(header, this.banner);
    void ask('name', null).then((name) => fill(this.heading, name));
    listeners.reload = reload;
    listeners.progress = ({ share }) => (this.bar.value = share);
  }

  get fileName(): string {
    return this.heading.textContent;
  }

  /** Shows that `work` is under way, if it takes a while. */
  async during<T>(doing: string, work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => {
      fill(this.doing, `${doing}…`);
      this.status.hidden = false;
    }, QUIET_MS);
    this.running.add(work);
    document.body.ariaBusy = 'true';
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      this.running.delete(work);
      this.bar.removeAttribute('value');
      if (this.running.size === 0) {
        this.status.hidden = true;
        document.body.ariaBusy = null;
      }
    }
  }

  /** Counts, in `body[data-drawn]`, the times that the charts have been painted. The first is marked in the page's timeline. */
  drawn(): void {
    if (this.paints === 0) performance.mark('drawn');
    document.body.dataset.drawn = String(++this.paints);
  }

  /** Shows an error with a way to try again. One that only says that a request was superseded is no error. */
  fail(error: unknown, retry = this.reload): void {
    if (isCancelled(error)) return;
    this.say(
      'error',
      (error as Error).message,
      button('Try again', () => (this.clear(), retry())),
    );
  }

  /** Puts the question of an ambiguous file to the user. */
  inquire(message: string, choices: NonNullable<InputError['choices']>, answer: (value: string) => void): void {
    this.say(
      'question',
      message,
      ...choices.map(({ value, meaning }) => button(meaning, () => answer(value), 'primary')),
    );
  }

  clear(): void {
    this.banner.hidden = true;
  }

  private cancel(): void {
    void ask('cancel', null);
    this.say(
      'question',
      'Cancelled.',
      button('Start again', () => (this.clear(), this.reload())),
    );
  }

  private say(kind: 'error' | 'question', message: string, ...buttons: Child[]): void {
    this.banner.dataset.kind = kind;
    const sign = icon(kind === 'error' ? 'warning' : 'information');
    fill(this.banner, sign, h('p', {}, message), h('div', { class: 'buttons' }, ...buttons)).hidden = false;
  }
}
