import { markOf } from '../charts/marks';
import { type Clock, formatTime } from '../charts/times';
import { fill, h } from '../shell/dom';
import { iconButton } from '../shell/toolkit';
import type { Intents } from './gestures';
import type { Focus } from './paint-event';

/** Says in a sentence why the event in focus got its label. */
export class EventLine {
  readonly element: HTMLElement;
  private readonly text = h('p', { class: 'sentence' });
  private readonly pin;
  private readonly row;
  private focus?: Focus;

  constructor(intents: Intents, showLine: (line: number) => void) {
    this.pin = iconButton('pin', 'Pin this event, to drag its barriers (click on the chart; Escape lets go)', () => {
      if (this.focus?.pinned) intents.unpin();
      else if (this.focus) intents.pin({ bar: this.focus.event.bar, reach: 0 });
    });
    this.row = iconButton(
      'row',
      'Show its row in the file',
      () => this.focus?.event.line && showLine(this.focus.event.line),
    );
    const tools = [
      iconButton('previous', 'Previous event (Left arrow)', () => intents.step(-1)),
      iconButton('next', 'Next event (Right arrow)', () => intents.step(1)),
      iconButton('focus', 'Zoom to this event (Enter)', () => intents.zoomToEvent()),
      this.pin,
      this.row,
    ];
    this.element = h('div', { class: 'event' }, this.text, h('div', { class: 'tools' }, ...tools));
  }

  show(focus: Focus, clock: Clock): void {
    const { time, label, sentence, line } = focus.event;
    this.focus = focus;
    this.pin.ariaPressed = String(focus.pinned);
    this.row.hidden = line === null;
    // What merely passes under the cursor is not read aloud.
    this.text.ariaLive = focus.pinned ? 'polite' : 'off';
    fill(
      this.text,
      h('time', {}, formatTime(time, clock)),
      label && markOf(label.group),
      h('span', { class: 'why' }, sentence),
      label && h('span', { class: 'muted' }, ` Weight ${label.weight.toPrecision(2)}.`),
    );
    this.text.title = sentence;
  }
}
