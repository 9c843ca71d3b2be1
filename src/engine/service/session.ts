import type { RawValues } from '../../core/options/option';
import type { PriceFile, Source } from '../../data/price-file';
import { Study } from '../study';
import type { ThreadCrew } from '../threads/thread-crew';
import { Subject } from '../views/subject';
import type { Settings } from './requests';

/** Each holds one set of labels, so that memory does not grow with the number of settings tried. */
type Slot = 'shown' | 'compared' | 'tried';

/** What a worker keeps from one request to the next. Requests run one at a time. */
export class Session {
  private opened?: { key: string; study: Study };
  private readonly slots = new Map<Slot, { key: string | null; subject: Subject }>();

  constructor(
    private readonly given: Source | undefined,
    readonly crew: ThreadCrew,
  ) {}

  get source(): Source {
    if (!this.given) throw new Error('This engine was started without a file.');
    return this.given;
  }

  async study(reading: RawValues): Promise<Study> {
    const key = JSON.stringify(reading);
    if (this.opened?.key !== key) {
      this.opened = { key, study: await Study.open(this.source, reading, this.crew) };
      this.slots.clear();
    }
    return this.opened.study;
  }

  async file(reading: RawValues): Promise<PriceFile> {
    return (await this.study(reading)).file;
  }

  /** The labels for `settings`. They are overwritten when the slot is next asked for others. */
  async subject({ reading, options }: Settings, slot: Slot = 'shown'): Promise<Subject> {
    const study = await this.study(reading);
    const key = JSON.stringify(options);
    const held = this.slots.get(slot);
    if (held?.key === key) return held.subject;
    // If labelling fails halfway, the memory is still good but what it holds is not.
    if (held) held.key = null;
    const labelling = await study.label(options, held?.subject);
    const subject = new Subject(study.file, study.labeller, labelling, held?.subject);
    this.slots.set(slot, { key, subject });
    return subject;
  }
}
