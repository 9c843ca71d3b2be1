import { InputError } from '../../src/core/input-error';
import { methodOf, optionsOf } from '../../src/core/options/label-options';
import type { OptionTable } from '../../src/core/options/option';
import type { Summary } from '../../src/core/summary';
import type { PanelSettings } from '../../src/editor/panel/protocol';
import type { Settings } from '../../src/engine/service/requests';
import type { FileFacts } from '../../src/engine/views/facts';
import { LabelForm } from '../controls/label-form';
import { withTitles } from '../controls/option-form';
import { ask, isCancelled } from '../shell/host';
import { paced } from '../shell/paced';
import type { Shell } from '../shell/shell';

/** The labels on show. A view is given one each time that they change. */
export interface Scene {
  /** To be sent with each request. */
  settings: Settings;
  /** The same object until the file is read again. */
  facts: FileFacts;
  /** Asked for together with the views' own requests, so that none waits for another's round trip. */
  summary: Promise<Summary>;
}

export interface View {
  element: HTMLElement;
  refresh(scene: Scene): Promise<void>;
}

/** What the panel tells the controls around the views. */
export interface Watcher {
  opened?(facts: FileFacts): void;
  /** The settings, or whether they are sound, have changed. */
  changed?(): void;
  /** Says whether it has shown the error. Without one, it clears the last. */
  complain?(error?: InputError): boolean;
}

/** Holds the settings, and keeps the views in step with them. When settings fail, the last good views stay. */
export class Panel {
  readonly form: LabelForm;
  readonly views: Pick<View, 'refresh'>[] = [];
  readonly watchers: Watcher[] = [];
  /** Undefined until the first labels are made. */
  scene?: Scene;
  private good?: Scene;
  private opened?: { reading: string; facts: FileFacts };
  private attempts = 0;
  private failed = false;
  readonly relabel = paced(() => this.attempt());

  constructor(
    readonly shell: Shell,
    /** What the controls say, as far as that is sound. */
    public settings: PanelSettings,
    readonly readingOptions: OptionTable,
  ) {
    this.form = new LabelForm(settings, (choice) => (choice ? this.change(choice) : this.tell()));
  }

  /** Whether the controls describe the labels on show, so that they may be saved. */
  get sound(): boolean {
    return this.scene !== undefined && !this.failed && !this.form.wrong;
  }

  /** Remembers settings for this file. Labels are made again if the options or the reading are among them. */
  change(changes: Partial<PanelSettings>): void {
    this.settings = { ...this.settings, ...changes };
    void ask('remember', this.settings);
    if (changes.options ?? changes.reading) this.relabel();
    this.tell();
  }

  /** Reads the file again. */
  reload(settings: PanelSettings): void {
    this.settings = settings;
    this.opened = undefined;
    this.form.show(settings);
    this.relabel();
  }

  /** Runs what a view asks between changes of the labels, with progress and a message if it fails. */
  async run(doing: string, work: (scene: Scene) => Promise<unknown>): Promise<void> {
    const { scene } = this;
    if (!scene) return;
    await this.shell.during(doing, work(scene)).catch((error: unknown) => {
      // Where it was the settings that failed, that is said already.
      if (scene === this.scene) this.shell.fail(error);
    });
  }

  private async attempt(): Promise<void> {
    const attempt = ++this.attempts;
    const { reading, options } = this.settings;
    try {
      const facts = await this.open(reading);
      if (attempt !== this.attempts) return;
      const settings = { reading, options };
      const scene = (this.scene = { settings, facts, summary: ask('summary', settings) });
      const refreshed = this.views.map((view) => view.refresh(scene).catch(unlessSuperseded));
      await this.shell.during('Labelling', Promise.all([scene.summary, ...refreshed]));
      if (attempt !== this.attempts) return;
      this.good = scene;
      this.report();
      this.shell.drawn();
    } catch (error) {
      if (attempt !== this.attempts) return;
      this.scene = this.good;
      this.report(error);
    }
  }

  private async open(reading: Settings['reading']): Promise<FileFacts> {
    const key = JSON.stringify(reading);
    if (this.opened?.reading === key) return this.opened.facts;
    const facts = await this.shell.during('Reading', ask('open', { reading }));
    this.opened = { reading: key, facts };
    this.form.fit(facts);
    for (const watcher of this.watchers) watcher.opened?.(facts);
    return facts;
  }

  private report(error?: unknown): void {
    this.failed = error !== undefined;
    this.tell();
    if (isCancelled(error)) return;
    this.shell.clear();
    const all = { ...this.readingOptions, ...optionsOf(methodOf(this.settings.options)) };
    const fault = error instanceof InputError ? withTitles(error, all) : undefined;
    const settled = this.watchers.filter((watcher) => watcher.complain?.(fault)).length > 0;
    // With no chart yet to look at, a note beside a control is too easily missed.
    const inPlace = !this.form.wrong && this.form.complain(fault) && this.scene;
    if (this.failed && !settled && !inPlace) this.shell.fail(fault ?? error);
  }

  private tell(): void {
    for (const watcher of this.watchers) watcher.changed?.();
  }
}

/** A hover or a drag may overtake a view's request, and then brings the same labels itself. */
function unlessSuperseded(error: unknown): void {
  if (!isCancelled(error)) throw error;
}
