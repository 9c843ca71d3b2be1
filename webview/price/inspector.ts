import type { Selection } from '../../src/engine/service/requests';
import type { EventQuery } from '../../src/engine/views/event';
import type { Panel, Scene } from '../panel/panel';
import { ask, kept } from '../shell/host';
import { paced } from '../shell/paced';
import type { Focus } from './paint-event';

/** Which event is in focus: the one that is pinned, or else the last that was under the cursor. */
export class Inspector {
  /** Where there is one, steps go from one selected event to the next. */
  selection?: Selection;
  private readonly state = kept<{ bar: number; pinned: boolean } | null>('event', null);
  private hovered?: EventQuery;
  private steps = Promise.resolve();
  private stepsLeft = 0;
  private readonly lookUp = paced(() =>
    this.panel.run('Labelling', async (scene) => this.hovered && this.find(scene, this.hovered, false)),
  );

  /** `show` is told whether to bring the event into view. */
  constructor(
    private readonly panel: Panel,
    private readonly show: (focus: Focus, scene: Scene, reveal: boolean) => unknown,
  ) {}

  /** Explains the same bar under new labels. If that is not among bars `from..to`, takes the last event before `near`. */
  async refresh(scene: Scene, { from, to }: { from: number; to: number }, near: number): Promise<void> {
    const { bar = -1, pinned = false } = this.state.value ?? {};
    if (bar >= from && bar < to) await this.find(scene, { bar, reach: 0 }, pinned);
    else if (!(await this.find(scene, { bar: near, direction: -1 }, false)))
      await this.find(scene, { bar: near, reach: 0 }, false);
  }

  hover(query?: EventQuery): void {
    this.hovered = this.state.value?.pinned || this.stepsLeft > 0 ? undefined : query;
    if (this.hovered) this.lookUp();
  }

  pin(query: EventQuery, reveal = false): void {
    this.queue(() => query, true, reveal);
  }

  unpin(): void {
    this.queue((bar) => ({ bar, reach: 0 }), false, false);
  }

  step(direction: 1 | -1): void {
    this.queue((bar) => ({ bar, direction }), true, true);
  }

  /** One after another, so that each of a run of key presses starts where the last ended. */
  private queue(queryFrom: (bar: number) => EventQuery, pinned: boolean, reveal: boolean): void {
    this.hovered = undefined;
    this.stepsLeft++;
    this.steps = this.steps.then(async () => {
      await this.panel.run('Labelling', (scene) =>
        this.find(scene, queryFrom(this.state.value?.bar ?? 0), pinned, reveal),
      );
      this.stepsLeft--;
    });
  }

  private async find(scene: Scene, query: EventQuery, pinned: boolean, reveal = false): Promise<boolean> {
    const event = await ask('event', { ...scene.settings, ...query, selection: this.selection });
    if (!event) return false;
    this.state.value = { bar: event.bar, pinned };
    await this.show({ event, options: scene.settings.options, pinned }, scene, reveal);
    return true;
  }
}
