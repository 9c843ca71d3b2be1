import type { Labeller } from '../../core/labelling/labeller';
import { type LabelClass, type Labels, Outcome } from '../../core/labels';
import { DOWN, FLAT, UP } from '../../core/methods/moves';
import type { LabelOptions } from '../../core/options/shared-options';
import type { Summary } from '../../core/summary';
import type { PriceFile } from '../../data/price-file';

/** Whether a bar is among those that the user has picked out. */
export type Selected = (bar: number) => boolean;

/** A labelled file, as the views look at it. */
export class Subject {
  readonly options: LabelOptions;
  readonly labels: Labels;
  readonly summary: Summary;
  /** What labels are told apart by on screen: their classes, or the sign of a return. */
  readonly groups: LabelClass[];
  private readonly codes: Uint8Array;
  private coded = false;

  constructor(
    readonly file: PriceFile,
    readonly labeller: Labeller,
    { options, labels, summary }: Pick<Subject, 'options' | 'labels' | 'summary'>,
    spare?: Subject,
  ) {
    this.options = options;
    this.labels = labels;
    this.summary = summary;
    this.groups = labels.classes.length > 0 ? labels.classes : [UP, DOWN, FLAT];
    this.codes = spare?.codes ?? new Uint8Array(labels.span.length);
  }

  /** For each bar, its label's place in `groups`, or the number of groups where it has no label. */
  get groupOf(): Uint8Array {
    if (!this.coded) encodeGroups(this.labels, this.groups.length, this.codes);
    this.coded = true;
    return this.codes;
  }
}

function encodeGroups({ classes, label, outcome, span }: Labels, none: number, into: Uint8Array): void {
  const places = new Uint8Array(256).fill(none);
  if (classes.length === 0) {
    [Outcome.up, Outcome.down, Outcome.flat].forEach((code, place) => (places[code] = place));
    for (let bar = 0; bar < into.length; bar++) into[bar] = places[outcome[bar]];
  } else {
    classes.forEach(({ value }, place) => (places[value & 255] = place));
    for (let bar = 0; bar < into.length; bar++) into[bar] = span[bar] > 0 ? places[label[bar] & 255] : none;
  }
}
